"""The cube decisions of a played match: how they are judged, their causes and their totals."""
