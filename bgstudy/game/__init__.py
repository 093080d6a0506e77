"""The rules: boards, dice, legal plays and their notation, what can be counted, and a game."""
