"""Cells, structs, maps, and applying a function to their elements."""
