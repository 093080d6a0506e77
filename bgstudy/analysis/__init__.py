"""What a position is worth, whoever evaluated it, and what each choice in it costs."""
