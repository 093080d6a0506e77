"""Practice matches: an opponent, and a match in progress."""
