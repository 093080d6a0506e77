"""Data files: the built-in tables with their notices, and the icon."""
