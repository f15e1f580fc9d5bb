"""Text to AST: context-dependent tokens, the Lark parser, nodes, and AST back to text."""
