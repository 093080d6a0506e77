"""The exact bear-off solver. Only `size` loads without NumPy."""
