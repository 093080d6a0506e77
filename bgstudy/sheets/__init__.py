"""Printed pages, painted without widgets."""
