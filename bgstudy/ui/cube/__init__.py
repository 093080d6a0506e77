"""The cube panel."""
