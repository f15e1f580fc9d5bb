"""Windows, frequency responses and spectra."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.operands import column, flat, floats, vector, with_defaults
from octpy.library.arguments import WrongArgument, split_flags, to_float, to_int
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.runtime.solving import least_squares
from octpy.values import Floats, Result, Value, numel


def _cosine_window(m: int, option: str, *weights: float) -> Floats:
    if m < 1:
        raise WrongArgument("M must be a positive integer")
    if option not in ("periodic", "symmetric"):
        raise WrongArgument('window type must be either "periodic" or "symmetric"')
    if m == 1:
        return np.ones((1, 1))
    period = m - 1 if option == "symmetric" else m
    angles = column(2 * np.pi * np.arange(m) / period)
    return sum((weight * np.cos(k * angles) for k, weight in enumerate(weights)), 0 * angles)


@builtin
def hamming(m: int, option: str = "symmetric") -> Value:
    """hamming(m), hamming(m, 'periodic'): the Hamming window of m points, as a column.

    >> disp(hamming(3)')
       0.080000   1.000000   0.080000
    """
    return _cosine_window(m, option, 0.54, -0.46)


@builtin("hanning", "hann")
def hanning(m: int, option: str = "symmetric") -> Value:
    """hanning(m), hanning(m, 'periodic'): the Hann window of m points, as a column; hann is the same.

    >> disp(hanning(5)')
            0   0.5000   1.0000   0.5000        0
    """
    return _cosine_window(m, option, 0.5, -0.5)


@builtin
def blackman(m: int, option: str = "symmetric") -> Value:
    """blackman(m), blackman(m, 'periodic'): the Blackman window of m points, as a column.

    >> disp(blackman(5)(2))
    0.3400
    """
    return _cosine_window(m, option, 0.42, -0.5, 0.08)


@builtin
def bartlett(m: int) -> Value:
    """bartlett(m): the triangular window of m points, as a column.

    >> disp(bartlett(5)')
            0   0.5000   1.0000   0.5000        0
    """
    if m < 1:
        raise WrongArgument("M must be a positive integer")
    return column(np.bartlett(m))


@builtin
def sinc(x: Floats) -> Value:
    """sinc(x): sin(pi * x) / (pi * x), which is 1 at 0.

    >> disp(sinc([0 0.5]))
       1.0000   0.6366
    """
    return np.sinc(x)


@builtin
def sinewave(m: int, n: float | None = None, d: float = 0.0) -> Value:
    """sinewave(m, n, d): m samples of a sine with the period n, which starts at sample d.

    >> disp(mat2str(sinewave(2, 4), 4))
    [0 1]
    """
    return np.sin((np.arange(m) + d) * 2 * np.pi / (m if n is None else n))


@builtin
def sinetone(frequency: Floats, rate: float = 8000.0, seconds: float = 1.0, amplitude: Value = 64.0) -> Value:
    """sinetone(frequency, rate, seconds, amplitude): the samples of a tone, as a column for each frequency.

    >> disp(mat2str(sinetone(1, 4, 0.25, 3), 4))
    3
    """
    samples = column(np.arange(1, round(rate * seconds) + 1))
    return flat(amplitude) * np.sin(2 * np.pi * samples / rate * flat(frequency))


@builtin
def detrend(x: Floats, p: Value = 1.0) -> Value:
    """detrend(x, p): a vector or each column, less the polynomial of degree p, 'constant' or 'linear' that fits best.

    >> disp(mat2str(detrend([1 2 6], 0), 4))
    [-2 -1 3]
    """
    degree = {"constant": 0, "linear": 1}.get(p.lower(), -1) if isinstance(p, str) else to_int(p)
    if degree < 0 or x.ndim != 2:
        raise WrongArgument('P must be "constant", "linear", or a positive integer, and X a matrix')
    columns = x.T if len(x) == 1 else x
    powers = np.vander(np.linspace(-1, 1, len(columns)), degree + 1).astype(x.real.dtype)
    trend = powers @ least_squares(powers, columns) if degree else columns.sum(0) / len(columns)
    return (columns - trend).reshape(x.shape)


@builtin
def freqz(b: Floats, a: Value = 1.0, *rest: Value, nargout: int) -> Result:
    """[h, w] = freqz(b, a, n, 'whole', Fs), h = freqz(b, a, w): the response of the filter b / a at n frequencies w.

    They cover half the unit circle, or all of it with 'whole'; n is 512 by default. With the sampling rate Fs,
    frequencies are in Hz. Without outputs, it plots the magnitude and phase.

    >> disp(abs(freqz([1 1], 1, 2))')
       2.0000   1.4142
    """
    sizes, flags = split_flags(rest, "whole", "half")
    top, bottom = flat(b), flat(a) if numel(a) else np.ones(1)
    n, rate = with_defaults(sizes, 512.0, None)
    turn = 2 * np.pi if nargout or numel(n) > 1 else 2.0  # once round the circle; a plot counts in multiples of pi
    if rate is not None:
        turn = to_float(rate)
    if numel(n) > 1:
        frequencies = floats(n)
    else:
        whole = "whole" in flags or (not flags and "c" in (top.dtype.kind, bottom.dtype.kind))
        count = to_int(n)
        frequencies = column(turn * np.arange(count) / (count if whole else 2 * count))
    delay = np.exp(-2j * np.pi / turn * frequencies)
    response = np.polyval(top[::-1], delay) / np.polyval(bottom[::-1], delay)
    if nargout:
        return response, frequencies
    return freqz_plot(frequencies, response, rate is None)


@builtin
def freqz_plot(w: Floats, h: Floats, normalised: bool = False) -> None:
    """freqz_plot(w, h, normalised): plot the magnitude and phase of a frequency response.

    >> [h, w] = freqz([1 1]); freqz_plot(w, h)
    """
    h = h.ravel()
    curves = {"Magnitude (dB)": 20 * np.log10(abs(h)), "Phase (degrees)": np.degrees(np.unwrap(np.angle(h)))}
    for place, (label, curve) in enumerate(curves.items(), 1):
        call("subplot", 2.0, 1.0, float(place), nargout=0)
        call("plot", column(w), column(curve), nargout=0)
        call("grid", "on", nargout=0)
        call("xlabel", r"Normalized Frequency (\times\pi rad/sample)" if normalised else "Frequency (Hz)", nargout=0)
        call("ylabel", label, nargout=0)


@builtin
def periodogram(x: Floats, *rest: Value, nargout: int) -> Result:
    """[P, w] = periodogram(x, window, nfft, Fs, range): the power spectral density of x; without outputs, a plot of it.

    range is 'onesided' (the default for real x), 'twosided' or 'centerdc'.

    >> disp(mat2str(periodogram([1 -1 1 -1], [], 4, 1)', 4))
    [0 0 4]
    """
    given, flags = split_flags(rest, "onesided", "twosided", "centerdc")
    window, count, rate = with_defaults(given, None, None, None)
    samples = vector(x, "X")
    weights = np.ones(x.size) if window is None else flat(window)
    if weights.size != x.size:
        raise WrongArgument("WIN must be a vector of the same length as X")
    count = max(256, 1 << (x.size - 1).bit_length()) if count is None else to_int(count)
    if count < 1:
        raise WrongArgument("NFFT must be a positive integer")
    rate = 2 * np.pi if rate is None else to_float(rate)
    wrapped = np.pad(samples * weights, (0, -x.size % count)).reshape(-1, count).sum(0)
    power, steps = abs(np.fft.fft(wrapped)) ** 2 / (rate * (weights**2).sum()), np.arange(count)
    if "centerdc" in flags:
        power, steps = np.fft.fftshift(power), steps - count // 2
    elif "onesided" in flags or (not flags and x.dtype.kind != "c"):
        steps = steps[: count // 2 + 1]
        power = power[steps] + np.where(steps == -steps % count, 0, power[-steps])
    if nargout:
        return column(power), column(steps * rate / count)
    return call("plot", column(steps * rate / count), column(10 * np.log10(power)), nargout=0)
