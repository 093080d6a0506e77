"""The state of the window and its parts, with Back and Undo."""
