"""Take points, the doubling window and gammon values."""
