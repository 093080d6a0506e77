"""The Position tab."""
