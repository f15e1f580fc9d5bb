"""Data files: MAT, Octave's own formats, delimited text."""
