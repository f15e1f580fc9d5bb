"""One interpreter: the engine that runs code, advice on its errors, and the Python API."""
