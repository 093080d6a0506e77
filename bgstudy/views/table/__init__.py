"""What the Table tab shows."""
