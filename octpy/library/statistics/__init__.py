"""Descriptive statistics, distributions and random numbers."""
