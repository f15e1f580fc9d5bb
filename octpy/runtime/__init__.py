"""What compiled code calls: operators, indexing, concatenation, calls and frames."""
