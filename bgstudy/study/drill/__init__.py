"""The trainer: cards, marking and the schedule."""
