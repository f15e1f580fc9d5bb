"""Sound files in the WAV format."""

from __future__ import annotations

import io
import warnings
from typing import Any

import numpy as np

from octpy.library.arguments import WrongArgument, option_pairs, split_flags, to_int, to_integers
from octpy.library.files.access import find_file, not_found, read_bytes, writing
from octpy.library.registry import builtin
from octpy.runtime.warnings import warn
from octpy.values import Array, Numeric, Struct, Value, from_unicode

STORED_AS = {8: np.uint8, 16: np.int16, 24: np.int32, 32: np.float32, 64: np.float64}  # by 'BitsPerSample'
BITS_OFFSET = 22  # where a file gives that number, from the start of its "fmt " chunk


def _read(name: str, who: str) -> tuple[str, int, Array, int]:
    """The path, the sample rate, a column for each channel, and the bits in a sample."""
    from scipy.io import wavfile

    if not (path := find_file(name)):
        raise not_found(f"{who}: failed to open input file '{name}': System error : No such file or directory.", name)
    data = read_bytes(path, who)
    try:
        with warnings.catch_warnings(action="ignore"):
            rate, samples = wavfile.read(io.BytesIO(data))
    except Exception:  # the reader raises many kinds
        raise WrongArgument(f"'{name}' is not an uncompressed WAV file, the only format that is supported") from None
    bits = data[data.index(b"fmt ") + BITS_OFFSET]
    return path, rate, samples[:, None] if samples.ndim == 1 else samples, bits


def _scale(dtype: np.dtype[Any]) -> tuple[float, float]:
    """For samples stored as integers: the greatest loudness, and the number that stands for silence."""
    full = 2.0 ** (8 * dtype.itemsize - 1)
    return full, full if dtype.kind == "u" else 0.0


def _fractions(samples: Array) -> Array:
    """From -1 to 1."""
    if samples.dtype.kind not in "iu":
        return samples.real.astype(float)
    full, silence = _scale(samples.dtype)
    return (samples - silence) / full


@builtin
def audioread(name: str, *options: Value) -> tuple[Array, float]:
    """[y, rate] = audioread(file): the samples of a WAV file, from -1 to 1, with a column for each channel.

    audioread(file, [first last]) reads a part, and 'native' keeps the class that the file stores.

    >> audiowrite('tone.wav', [0 0.5 -1], 8000); disp(audioread('tone.wav')')
            0   0.5000  -1.0000
    """
    _, rate, samples, _ = _read(name, "audioread")
    parts, flags = split_flags(options, "native", "double")
    if parts:
        ends = to_integers(np.minimum(parts[0], len(samples)) if np.isinf(parts[0]).any() else parts[0])
        if len(parts) > 1 or len(ends) != 2 or not 1 <= ends[0] <= ends[1] <= len(samples):
            raise WrongArgument("invalid specification for range of frames")
        samples = samples[ends[0] - 1 : ends[1]]
    return np.asfortranarray(samples if "native" in flags else _fractions(samples)), float(rate)


@builtin
def audioinfo(name: str) -> Struct:
    """info = audioinfo(file): the length, sample rate and channels of a WAV file.

    >> audiowrite('tone.wav', zeros(4000, 2), 8000); disp(audioinfo('tone.wav').Duration)
    0.5000
    """
    path, rate, samples, bits = _read(name, "audioinfo")
    return {
        "Filename": from_unicode(path),
        "CompressionMethod": "",
        "NumChannels": float(samples.shape[1]),
        "SampleRate": float(rate),
        "TotalSamples": float(len(samples)),
        "Duration": len(samples) / rate,
        "BitsPerSample": float(bits),
        "BitRate": -1.0,
    } | dict.fromkeys(("Title", "Artist", "Comment"), "")


@builtin
def audiowrite(name: str, y: Numeric, rate: float, *options: Value) -> None:
    """audiowrite(file, y, rate): save samples from -1 to 1 as a WAV file, with a column for each channel.

    'BitsPerSample' may follow: 8, 16 (the default), 24, 32 or 64.

    >> audiowrite('tone.wav', sin(1:800), 8000); disp(audioinfo('tone.wav').TotalSamples)
    800
    """
    from scipy.io import wavfile

    settings = dict(option_pairs(options))
    if not (stored := STORED_AS.get(to_int(settings.pop("bitspersample", 16.0)))):
        raise WrongArgument("BitsPerSample must be 8, 16, 24, 32 or 64")
    if settings or not name.lower().endswith(".wav"):
        raise WrongArgument("only WAV files, and only the option BitsPerSample, are supported")
    if y.ndim > 2 or not 1 <= rate < 2**31:
        raise WrongArgument("Y must be a matrix, and the sample rate must be positive")
    samples = np.nan_to_num(_fractions(y.T if len(y) == 1 else y)).clip(-1, 1)
    if (dtype := np.dtype(stored)).kind != "f":
        full, silence = _scale(dtype)
        samples = np.floor(samples * full).clip(max=full - 1) + silence
    wavfile.write(data := io.BytesIO(), int(rate), samples.astype(dtype))
    with writing(name, "audiowrite") as file:
        file.write(data.getvalue())


@builtin("sound", "soundsc")
def sound(y: Numeric, *options: Value) -> None:
    """sound(y, rate): playing sound is not supported; it warns and the program goes on. See `audiowrite`.

    >> sound(sin(1:800), 8000)
    warning: playing sound is not supported; save it with audiowrite
    """
    warn("playing sound is not supported; save it with audiowrite", "octpy:no-sound")
