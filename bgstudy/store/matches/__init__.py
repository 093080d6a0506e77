"""The user's matches and their reviews, in SQLite."""
