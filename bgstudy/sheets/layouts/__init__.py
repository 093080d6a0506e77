"""One module for each layout. Each takes a first page, and returns all of its pages."""
