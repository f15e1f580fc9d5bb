def evaluate(*a): return None
