"""Hot loops and functions to machine code."""
