"""A match as it was played: its transcript, its replay and its identity."""
