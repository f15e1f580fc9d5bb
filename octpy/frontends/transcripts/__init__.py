"""Transcripts: commands and their output, as pasted from a terminal, run again as tests."""
