"""Boards, and ways to evaluate them."""
