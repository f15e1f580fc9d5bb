"""Built-ins that print values or turn them into text."""
