"""What the Matches tab and the review command say."""
