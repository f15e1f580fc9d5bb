"""The line editor of the prompt, on prompt_toolkit."""
