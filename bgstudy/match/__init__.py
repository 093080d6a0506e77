"""Scores, the Crawford rule and match equity tables."""
