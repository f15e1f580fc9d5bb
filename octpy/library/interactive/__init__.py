"""Functions for a person at the prompt: help, history and the debugger."""
