"""What a coach would say before a game: the score's figures, and the advice that follows."""
