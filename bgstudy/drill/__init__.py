"""The trainer: cards, decks, rounds and the schedule."""
