from octpy.runtime.loops import NEVER
class Tier:
    def run_loop(self, loop, variables, source, done):
        loop.due = NEVER
        return done
    def take_function(self, *a): pass
    def report(self): return ""
