"""AST to Python code."""
