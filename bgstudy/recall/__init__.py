"""Ways to recall a table over the board: Neil's numbers and the Crawford ladder."""
