"""Reductions, elementary and special functions, and number theory."""
