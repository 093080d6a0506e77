"""Reading the board: the features that matter on it, and the sentences that name them."""

from collections.abc import Mapping

# For each feature's key, the points of wins plus half the gammons that it is worth to its holder.
Weights = Mapping[str, float]
