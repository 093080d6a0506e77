"""What is shown, as plain data."""
