"""The lessons of Start here, and the glossary."""
