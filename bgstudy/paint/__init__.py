"""Colours, labels and the board, drawn with a QPainter for screen and paper alike."""
