"""What the Position tab shows."""
