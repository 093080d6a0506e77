"""The files in which programs and servers save a played match."""
