"""Checker plays: their list, the best at each plain score, and why one beats another."""
