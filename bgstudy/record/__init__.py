"""A played match: its games, its replay, its cube decisions and their review."""
