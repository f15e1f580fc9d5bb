"""The parts of compare_expressions.py."""
