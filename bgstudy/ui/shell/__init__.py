"""The window's frame: the model, the menus, the scoreboard and the list of tabs."""
