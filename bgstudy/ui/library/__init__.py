"""Importing, renaming, removing and exporting tables."""
