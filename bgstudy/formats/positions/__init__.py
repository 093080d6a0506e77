"""Position ids and analyses, as other programs write them."""
