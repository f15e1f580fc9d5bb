"""Built-in functions, one module per topic, each loaded on first use."""
