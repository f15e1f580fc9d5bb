"""Making, measuring, rearranging, sorting and searching arrays."""
