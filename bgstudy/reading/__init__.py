"""Reading the board: the features that matter on it, and the sentences that name them."""
