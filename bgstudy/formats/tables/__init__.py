"""Match equity tables in each format that players have."""
