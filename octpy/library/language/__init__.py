"""The language as functions: operators, evaluation, handles, variables, errors, the path and the process."""
