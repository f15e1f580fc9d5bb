"""The ways in: command line, prompt, transcripts, pytest plugin and Jupyter kernel."""
