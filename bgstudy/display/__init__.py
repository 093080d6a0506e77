"""The shapes that anything can be shown in, on screen and on paper."""
