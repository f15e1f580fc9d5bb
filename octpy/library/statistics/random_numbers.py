"""Random numbers. The uniform ones equal Octave's for the same seed; each other distribution has its own generator."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil, prod, sqrt

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, parse_size, split_class, to_floats, to_int
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.lapack import lapack
from octpy.runtime.random_stream import NormalStream, UniformStream
from octpy.runtime.warnings import warn
from octpy.values import (
    DOUBLE,
    DTYPES,
    FLINTMAX,
    SINGLE,
    Array,
    Floats,
    Shape,
    Value,
    cast,
    cell_of,
    is_cell,
    is_char,
    round_half_away,
)

STATE_LENGTH = 625  # the Mersenne Twister's words, then how many of them are left
FEW_SWAPS = 300  # not worth loading LAPACK for
BELOW_ONE = np.nextafter(np.float32(1), np.float32(0))


class Generators(dict[str, np.random.Generator]):
    """By the name of the function that draws from each."""

    def __missing__(self, name: str) -> np.random.Generator:
        return self.setdefault(name, np.random.Generator(np.random.SFC64()))


def generator(name: str) -> np.random.Generator:
    return current().state(Generators)[name]


def uniform(shape: Shape) -> Floats:
    return current().state(UniformStream).draw(prod(shape)).reshape(shape, order="F")


def normal(shape: Shape) -> Floats:
    return current().state(NormalStream).draw(prod(shape)).reshape(shape, order="F")


def _state(name: str) -> Array:
    """In the shape of Octave's. Only that of rand is a Twister; the others fill the first eight words."""
    state = np.zeros((STATE_LENGTH, 1), np.uint32)
    if name == "rand":
        _, words, position, *_ = current().state(UniformStream).state
        state[:-1, 0], state[-1] = words, STATE_LENGTH - position
    else:
        bits = current().state(NormalStream).bits if name == "randn" else generator(name).bit_generator.state
        state[:8, 0], state[-1] = bits["state"]["state"].view(np.uint32), 1
    return state


def _set_state(name: str, value: Value) -> None:
    """Restore what `_state` gave. Any other numbers are a seed, and 'reset' asks for an unpredictable one."""
    if is_char(value):
        if not isinstance(value, str) or value != "reset":
            raise WrongArgument("unrecognized string argument")
        value = np.random.SeedSequence().generate_state(4).reshape(1, 4)
    words = cast(to_floats(value).real.ravel(order="F"), DTYPES["uint32"])
    is_state = words.size == STATE_LENGTH and 0 < words[-1] < STATE_LENGTH
    if name == "rand" and is_state:
        current().state(UniformStream).state = ("MT19937", words[:-1], STATE_LENGTH - int(words[-1]))
    elif name == "rand":
        current().state(UniformStream).seed(words.tolist() or [0])
    else:
        bits = np.random.SFC64([*words.tolist(), *name.encode()])
        if is_state:
            bits.state = {**bits.state, "state": {"state": words[:8].view(np.uint64)}}
        if name == "randn":
            current().state(NormalStream).bits = bits.state
        else:
            current().state(Generators)[name] = np.random.Generator(bits)


def _control(name: str, word: str, value: Value = None, *extra: Value) -> Value:
    if word in ("uniform", "normal", "exponential") and value is None:  # from old programs; Octave ignores them too
        return None
    if word not in ("state", "twister", "seed"):
        raise WrongArgument("unrecognized string argument")
    if extra:
        raise InvalidCall
    if value is not None:
        return _set_state(name, value)
    if word != "seed":
        return _state(name)
    # One number cannot hold the state, so carry on from a new seed that can be given back later.
    seed = float(np.random.SeedSequence(_state(name).ravel()).generate_state(1)[0])
    _set_state(name, seed)
    return seed


def _is_control(arguments: Sequence[Value]) -> bool:
    return bool(arguments) and isinstance(arguments[0], str) and arguments[0] not in ("single", "double", "like")


def _filled(name: str, draw: Callable[[int], Floats], arguments: Sequence[Value]) -> Value:
    if _is_control(arguments):
        return _control(name, *arguments)
    sizes, dtype = split_class(arguments)
    if dtype.kind != "f":
        raise WrongArgument('the class must be "double" or "single"')
    shape = parse_size(sizes)
    values = draw(prod(shape)).reshape(shape, order="F")
    if dtype is DOUBLE:
        return values
    return np.minimum(values.astype(SINGLE), BELOW_ONE) if name == "rand" else values.astype(SINGLE)


@builtin
def rand(*arguments: Value) -> Value:
    """rand(N), rand(M, N, ...), rand([M N ...]): random numbers, uniform between 0 and 1.

    A final 'single' sets the class. rand('state', S) starts a repeatable sequence from a seed, or from a state that
    rand('state') returned earlier; 'twister' and 'seed' do the same.

    >> rand('state', 1); disp(rand(1, 3))
       0.1344   0.8474   0.7638
    """
    stream = current().state(UniformStream)
    if not arguments or (len(arguments) == 1 and type(arguments[0]) is float and arguments[0] == 1):
        return stream.one()
    return _filled("rand", stream.draw, arguments)


@builtin
def randn(*arguments: Value) -> Value:
    """randn(M, N, ...): normal random numbers, with mean 0 and variance 1. The forms are those of rand.

    >> disp(size(randn(2, 3)))
       2   3
    """
    stream = current().state(NormalStream)
    if not arguments or (len(arguments) == 1 and type(arguments[0]) is float and arguments[0] == 1):
        return stream.one()
    return _filled("randn", stream.draw, arguments)


@builtin
def rande(*arguments: Value) -> Value:
    """rande(M, N, ...): exponential random numbers, with mean 1. The forms are those of rand.

    >> disp(rande() > 0)
    1
    """
    return _filled("rande", generator("rande").standard_exponential, arguments)


def gamma_variates(shape: Floats) -> Floats:
    valid = (shape > 0) & (shape < np.inf)
    return np.where(valid, generator("randg").standard_gamma(np.where(valid, shape, 1)), np.nan)


def poisson_variates(rate: Floats) -> Floats:
    valid = (rate >= 0) & (rate < np.inf)
    huge = rate > 1e15  # past NumPy's limit, where the distribution is normal
    counts = generator("randp").poisson(np.where(valid & ~huge, rate, 0)).astype(DOUBLE)
    if huge.any():
        approximate = rate + np.sqrt(rate) * generator("randp").normal(size=rate.shape)
        counts = np.where(huge, round_half_away(approximate), counts)
    return np.where(valid, counts, np.nan)


def _with_parameter(name: str, draw: Callable[[Floats], Floats], first: Value, rest: Sequence[Value]) -> Value:
    if isinstance(first, str):
        return _control(name, first, *rest)
    parameter = cast(to_floats(first).real, DOUBLE)
    sizes, dtype = split_class(rest)
    shape = parse_size(sizes) if sizes else parameter.shape
    if parameter.size != 1 and parameter.shape != shape:
        raise WrongArgument("mismatch in argument size")
    return cast(draw(np.broadcast_to(parameter, shape)), dtype)


@builtin
def randg(a: Value, *sizes: Value) -> Value:
    """randg(A, M, N, ...): gamma random numbers with shape A and scale 1. The state is set as for rand.

    >> disp(size(randg(2, 1, 4)))
       1   4
    """
    return _with_parameter("randg", gamma_variates, a, sizes)


@builtin
def randp(rate: Value, *sizes: Value) -> Value:
    """randp(RATE, M, N, ...): Poisson random numbers with mean RATE. The state is set as for rand.

    >> disp(randp(0, 1, 3))
       0   0   0
    """
    return _with_parameter("randp", poisson_variates, rate, sizes)


def _random_offsets(span: int, count: int) -> Floats:
    """Whole numbers below `span`. Draws past the last full multiple of it are rejected, so some spares are drawn."""
    stream = current().state(UniformStream)
    width = int(FLINTMAX) // span
    accepted = width * span / FLINTMAX
    expected = count / accepted
    while True:
        offsets = stream.draw(ceil(expected + 10 * sqrt(expected - count)))
        offsets *= FLINTMAX
        offsets /= width
        np.floor(offsets, out=offsets)
        if offsets.size and offsets.item(offsets.argmax()) >= span:
            offsets = offsets[offsets < span]
        if offsets.size >= count:
            return offsets[:count]


def _bounds(bounds: Value) -> tuple[int, int]:
    limits = [bounds] if type(bounds) is float else to_floats(bounds).real.ravel(order="F").tolist()[:2]
    if is_char(bounds) or not limits or limits[0] % 1 != 0 or limits[-1] % 1 != 0:
        raise WrongArgument("IMIN and IMAX must be integer bounds")
    low, high = (int(limits[0]), int(limits[1])) if len(limits) == 2 else (1, int(limits[0]))
    if low > high:
        raise WrongArgument("require IMIN <= IMAX" if len(limits) == 2 else "require IMAX >= 1")
    if max(-low, high) >= FLINTMAX:
        raise WrongArgument("IMIN and IMAX must be smaller than flintmax()")
    if high - low >= FLINTMAX - 1:
        raise WrongArgument("integer range must be smaller than flintmax()-1")
    return low, high


@builtin
def randi(bounds: Value, *sizes: Value) -> Value:
    """randi(IMAX, M, N, ...), randi([IMIN IMAX], ...): random whole numbers from 1, or IMIN, to IMAX.

    A final class name, such as 'uint8', sets the class.

    >> rand('state', 1); disp(randi(6, 1, 4))
       1   6   5   2
    """
    low, high = _bounds(bounds)
    if not sizes:
        return low + _random_offsets(high - low + 1, 1).item()
    lengths, dtype = split_class(sizes)
    if dtype.kind in "iu" and not np.iinfo(dtype).min <= low <= high <= np.iinfo(dtype).max:
        bound = "IMAX" if high > np.iinfo(dtype).max else "IMIN"
        warn(f"randi: integer {bound} exceeds requested type.  Values might be truncated to requested type.")
    shape = parse_size(lengths)
    values = _random_offsets(high - low + 1, prod(shape))
    values += low
    return cast(values.reshape(shape, order="F"), dtype)


def _swapped(targets: Array, n: int) -> Array:
    """The first entries of 1 to n, after swapping entry k with entry `targets[k] >= k` for each k in turn."""
    count = targets.size
    if n > 4 * count:  # keep only the entries that move
        places, positions = np.unique(np.concatenate([np.arange(count), targets]), return_inverse=True)
        entries, targets = places + 1.0, positions[count:]
    else:
        entries = np.arange(1.0, n + 1)
    return lapack("laswp", entries[:, None], targets, overwrite_a=True)[:count].T


@builtin
def randperm(n: int, m: Value = None) -> Array:
    """randperm(N), randperm(N, M): the numbers 1 to N in random order, or M of them.

    >> rand('state', 1); disp(randperm(5))
       1   5   2   4   3
    """
    count = n if m is None else to_int(m)
    if min(n, count) < 0:
        raise WrongArgument("M and N must be non-negative")
    if count > n:
        raise WrongArgument("M must be less than or equal to N")
    draws = current().state(UniformStream).draw(count)
    if count < FEW_SWAPS:
        moved: dict[int, int] = {}
        for step, draw in enumerate(draws.tolist()):
            target = step + int(draw * (n - step))
            moved[target], moved[step] = moved.get(step, step), moved.get(target, target)
        return np.array([[moved[step] + 1.0 for step in range(count)]])
    draws *= np.arange(n, n - count, -1, dtype=DOUBLE)
    targets: Array = draws.astype(np.int32 if n < 2**31 else np.int64)
    targets += np.arange(count, dtype=targets.dtype)
    return _swapped(targets, n)


@builtin
def rng(seed: Value = None, kind: str = "twister", *, nargout: int) -> Value:
    """rng(SEED), rng('default'), rng('shuffle'), S = rng(), rng(S): set or save the state of rand and randn.

    A generator may be named after the seed, but there is only the one.

    >> rng(42); disp(rand())
    0.6394
    """
    if kind not in ("twister", "v5uniform", "v5normal"):
        raise WrongArgument(f'unknown random number generator "{kind}"')
    names = ("rand", "randn")
    before = {"Type": "twister", "Seed": "Not applicable", "State": cell_of(map(_state, names))}
    if seed is None:
        return before
    if isinstance(seed, dict) and is_cell(seed.get("State")) and seed["State"].size == len(names):
        states = seed["State"].ravel().tolist()
    elif isinstance(seed, str) and seed in ("default", "shuffle"):
        states = [0.0 if seed == "default" else "reset"] * len(names)
    elif not is_char(seed) and to_floats(seed).size == 1 and to_floats(seed).real >= 0:
        states = [seed] * len(names)
    else:
        raise InvalidCall
    for name, state in zip(names, states):
        _set_state(name, state)
    return before if nargout else None
