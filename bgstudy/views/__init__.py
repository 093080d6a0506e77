"""What each tab says and plots, as data."""
