"""Functions that remember their results."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from octpy.library.arguments import WrongArgument, is_whole, to_bool, to_float
from octpy.library.arrays.comparing import are_equal
from octpy.library.collections.objects import ClassObject, not_a_method
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.values import FunctionHandle, OctaveError, Result, Struct, Value, cell_of, empty, simplify


@dataclass(eq=False)
class Call:
    inputs: tuple[Value, ...]
    nargout: int
    result: Result
    hits: int = 0

    @property
    def outputs(self) -> tuple[Value, ...]:
        if self.nargout > 1:
            return self.result
        return () if self.result is None else (self.result,)


class Memoized(ClassObject):
    class_name = "matlab.lang.MemoizedFunction"
    method_names = ("clearCache", "stats")
    property_names = ("Function", "Enabled", "CacheSize")

    def __init__(self, function: FunctionHandle) -> None:
        self.function, self.enabled, self.capacity = function, True, 10.0
        self.forget()

    def forget(self) -> None:
        self.calls: list[Call] = []
        self.hits = self.misses = 0.0

    def index(self, nargout: int, *subscripts: Value) -> Result:
        if not self.enabled:
            return self.function.call(nargout, *subscripts)
        for call in self.calls:
            alike = (call.nargout, len(call.inputs)) == (nargout, len(subscripts))
            if alike and all(map(are_equal, call.inputs, subscripts)):
                call.hits += 1
                self.hits += 1
                return call.result
        result = self.function.call(nargout, *subscripts)
        self.calls = [*self.calls, Call(subscripts, nargout, result)][-int(self.capacity) :]
        self.misses += 1
        return result

    def member(self, name: str) -> Value:
        if name not in self.property_names:
            raise OctaveError(f"{self.class_name}: unknown property '{name}'")
        return {"Function": self.function, "Enabled": self.enabled, "CacheSize": self.capacity}[name]

    def set_member(self, name: str, value: Value) -> None:
        self.member(name)  # refuses an unknown name
        if name == "Function":
            raise OctaveError(f"{self.class_name}: property Function is read-only")
        if name == "Enabled":
            self.enabled = to_bool(value)
        elif is_whole(value) and to_float(value) > 0:
            self.capacity = to_float(value)
        else:
            raise OctaveError(f"{self.class_name}: CacheSize must be a positive integer scalar")

    def display(self) -> str:
        return (
            f"  {self.class_name} object with properties:\n\n"
            "       Function: [1x1 function_handle]\n"
            f"        Enabled: {self.enabled:d}\n"
            f"      CacheSize: {self.capacity:g}\n\n"
        )


class AllMemoized(list[Memoized]):
    """Those of one interpreter."""


@builtin
def memoize(function: Value) -> Memoized:
    """memoize(f): an object that is called like f, but remembers the results of its last few calls.

    Set its CacheSize (10) to remember more, or Enabled to false to stop. See also stats and clearCache.

    >> f = memoize(@sqrt); a = f(9); b = f(9); disp(stats(f).Cache.TotalHits)
    1
    """
    if not isinstance(function, FunctionHandle):
        raise WrongArgument("FCN_HANDLE must be a function handle")
    known = current().state(AllMemoized)
    for memoized in known:
        if are_equal(memoized.function, function):
            return memoized
    known.append(Memoized(function))
    return known[-1]


@builtin("clearAllMemoizedCaches")
def clear_all_caches() -> None:
    """clearAllMemoizedCaches: make every memoized function forget its results.

    >> f = memoize(@sqrt); a = f(9); clearAllMemoizedCaches; disp(stats(f).Cache.TotalMisses)
    0
    """
    for memoized in current().state(AllMemoized):
        memoized.forget()


@builtin("clearCache")
def clear_cache(f: Value = None) -> None:
    """clearCache(f): make a memoized function forget its results.

    >> f = memoize(@sqrt); a = f(9); clearCache(f); disp(stats(f).Cache.TotalMisses)
    0
    """
    if not isinstance(f, Memoized):
        raise not_a_method("clearCache", Memoized)
    f.forget()


@builtin
def stats(f: Value = None) -> Struct:
    """stats(f): a struct with the calls that a memoized function remembers, and how often they were of use.

    >> f = memoize(@cos); a = f(1); b = f(1); disp(stats(f).CacheHitRatePercent)
    50
    """
    if not isinstance(f, Memoized):
        raise not_a_method("stats", Memoized)
    shape = (1, len(f.calls)) if f.calls else (0, 0)
    best = max(f.calls, key=lambda call: call.hits, default=None)
    cache = {
        "Inputs": cell_of((cell_of(call.inputs) for call in f.calls), shape),
        "Nargout": simplify(np.array([call.nargout for call in f.calls], float).reshape(shape)),
        "Outputs": cell_of((cell_of(call.outputs) for call in f.calls), shape),
        "HitCount": simplify(np.array([call.hits for call in f.calls], float).reshape(shape)),
        "TotalHits": f.hits,
        "TotalMisses": f.misses,
    }
    return {
        "Cache": cache,
        "MostHitCachedInput": {"Hits": float(best.hits), "Input": cell_of(best.inputs)} if best else empty(),
        "CacheHitRatePercent": 100 * f.hits / (f.hits + f.misses or 1),
        "CacheOccupancyPercent": 100 * len(f.calls) / f.capacity,
    }
