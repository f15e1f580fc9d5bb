"""Assertions, test blocks and the validation of arguments."""
