"""The Matches tab, and the reading and reviewing that go on behind it."""
