"""Image files, on Pillow."""

from __future__ import annotations

import io
import os
import time
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import numpy as np

from octpy.library.arguments import WrongArgument, option_pairs, to_float, to_int, to_integers, to_numeric, to_string
from octpy.library.files.access import find_file, not_found, path_of, writing
from octpy.library.registry import builtin
from octpy.values import (
    Array,
    Numeric,
    OctaveError,
    Struct,
    StructArray,
    Value,
    cast,
    cell_of,
    empty,
    from_unicode,
    is_cell,
    is_char,
    to_value,
)

if TYPE_CHECKING:
    from PIL.Image import Image

BYTE = np.dtype(np.uint8)
# Pillow's EPS reader runs Ghostscript, and reading data never runs code.
READABLE = ("PNG", "JPEG", "BMP", "GIF", "TIFF", "PPM", "WEBP", "ICO", "PCX", "SUN", "XBM", "JPEG2000", "TGA")
EXIF_ORIENTATION = 0x112
COLOUR_TYPES = {"P": "indexed", "RGB": "truecolor", "RGBA": "truecolor", "CMYK": "CMYK"}
COMPRESSIONS = {"none": None, "lzw": "tiff_lzw", "rle": "packbits", "deflate": "tiff_adobe_deflate", "jpeg": "jpeg"}


@contextmanager
def _opened(name: str, extension: str, who: str) -> Iterator[tuple[Image, str]]:
    from PIL import Image

    if not (path := find_file(name, f"{name}.{extension}")):
        raise not_found(f"{who}: unable to find file '{name}'", name)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=READABLE) as image:
            yield image, path
    except Image.UnidentifiedImageError:
        raise WrongArgument(f"'{name}' is not an image in a format that can be read") from None
    except (WrongArgument, OctaveError, MemoryError):
        raise
    except Exception as fault:  # Pillow's decoders raise many kinds
        raise WrongArgument(f"unable to read '{name}': {from_unicode(str(fault))}") from None


def _colour_map(image: Image) -> Array:
    if image.mode == "L" and image.format == "GIF":  # every GIF is indexed, but Pillow drops a ramp of greys
        return np.repeat(np.arange(256)[:, None], 3, axis=1) / 255
    return np.reshape(image.getpalette() or [], (-1, 3)) / 255 if image.mode == "P" else empty()


def _planes(image: Image) -> tuple[Array, Array | None]:
    """The pixels as rows, columns and channels, and their opacity if the file has it."""
    if image.mode not in ("1", "L", "LA", "P", "RGB", "RGBA", "CMYK", "F") and not image.mode.startswith("I"):
        image = image.convert("RGBA" if "A" in image.mode[1:] else "RGB")
    pixels = np.atleast_3d(np.asarray(image))
    if image.mode == "1":
        return pixels.view(BYTE) != 0, None
    if image.mode.startswith("I"):
        return pixels.astype(np.uint16 if pixels.min() >= 0 and pixels.max() < 1 << 16 else np.int32), None
    if image.mode.endswith("A"):
        return pixels[:, :, :-1], pixels[:, :, -1:]
    return pixels, np.asarray(image.convert("RGBA"))[:, :, 3:] if "transparency" in image.info else None


def _stacked(frames: Sequence[Array]) -> Array:
    if len({frame.shape for frame in frames}) > 1:
        raise WrongArgument("all frames must have the same size; read them one at a time")
    return np.asfortranarray(np.stack(frames, axis=3))


def _region(bounds: Value) -> tuple[slice, ...]:
    """{rows, columns}, each a range or [first last]."""
    if not is_cell(bounds) or bounds.size != 2 or min(min(to_integers(part), default=0) for part in bounds.flat) < 1:
        raise WrongArgument("value for PixelRegion must be a 2 element cell array")
    slices = []
    for indices in map(to_integers, bounds.flat):
        step = indices[1] - indices[0] if len(indices) > 2 else 1
        slices.append(slice(indices[0] - 1, indices[-1], step))
    return tuple(slices)


@builtin
def imread(name: str, *options: Value) -> tuple[Array, Array, Array]:
    """[image, map, alpha] = imread(name): read a PNG, JPEG, BMP, GIF, TIFF, PPM or WebP file.

    The image is rows x columns if it is grey, and rows x columns x 3 if it is in colour; usually it is uint8. An
    indexed image comes with its colour map. imread(name, k) or imread(name, 'Index', k) picks frames, or 'all';
    'PixelRegion', {rows, columns} picks a part.

    >> imwrite(uint8([0 128]), 'x.png'); imread('x.png')
    ans =
        0  128
    """
    extension = ""
    if len(options) % 2 and is_char(options[0]):
        extension, options = to_string(options[0]), options[1:]
    chosen: Value = 1.0
    region: tuple[slice, ...] = ()
    for option, value in option_pairs(("index", *options) if len(options) % 2 else options):
        if option in ("index", "frames"):
            chosen = value
        elif option == "pixelregion":
            region = _region(value)
        elif option != "info":
            raise WrongArgument(f"invalid PARAMETER '{option}'")
    with _opened(name, extension, "imread") as (image, _):
        count, colour_map = getattr(image, "n_frames", 1), _colour_map(image)
        wants_all = isinstance(chosen, str) and chosen.lower() == "all"
        numbers = range(1, count + 1) if wants_all else to_integers(chosen)
        if not numbers or not all(1 <= number <= count for number in numbers):
            raise WrongArgument("invalid index/frame specified")
        frames = []
        for number in numbers:
            image.seek(number - 1)
            if image.format == "GIF" and count > 1:  # each frame may have colours of its own
                frames.append(_planes(image.convert("RGB")))
                colour_map = empty()
            else:
                frames.append(_planes(image))
    alphas = [alpha[region] for _, alpha in frames if alpha is not None]
    return _stacked([pixels[region] for pixels, _ in frames]), colour_map, _stacked(alphas) if alphas else empty()


def _samples(x: Numeric, deep: bool) -> Array:
    """As the bytes that a file stores, or 16 bits where it can be `deep`."""
    if x.dtype.kind == "f":
        return cast(x * 255, BYTE)
    if x.dtype == np.uint16:
        return x if deep else cast(x / 257, BYTE)
    if x.dtype.kind != "b" and x.dtype != BYTE:
        raise WrongArgument("the image must be logical, uint8, uint16, single or double")
    return x if deep or x.dtype == BYTE else x.astype(BYTE) * 255


def _picture(frame: Array, colour_map: Array | None, alpha: Array | None, kind: str) -> Image:
    from PIL import Image

    if colour_map is not None:
        indices = cast(frame[:, :, 0] - 1 if frame.dtype.kind == "f" else frame[:, :, 0], np.dtype(np.uint32))
        colours, indices = cast(colour_map * 255, BYTE), indices.clip(max=len(colour_map) - 1)
        if len(colours) <= 256 and alpha is None and kind in ("PNG", "GIF", "BMP", "TIFF", "PCX"):
            picture = Image.fromarray(indices.astype(BYTE))
            picture.putpalette(colours.tobytes())
            return picture
        frame = colours[indices]
    if frame.shape[2] == 4:
        return Image.frombytes("CMYK", frame.shape[1::-1], _samples(frame, False).tobytes())
    deep = frame.shape[2] == 1 and alpha is None and kind in ("PNG", "TIFF", "PPM")
    frame = _samples(frame, deep)
    if alpha is not None:
        frame = np.dstack([frame, _samples(alpha, False)])
    return Image.fromarray(frame[:, :, 0] if frame.shape[2] == 1 else frame)


def _writing_options(options: Sequence[Value]) -> tuple[dict[str, Any], Array | None, bool]:
    """What to tell Pillow, the opacity, and whether to append."""
    settings: dict[str, Any] = {}
    alpha, append = None, False
    for option, value in option_pairs(options):
        match option:
            case "alpha":
                alpha = to_numeric(value)
            case "quality":
                settings["quality"] = to_int(value)
            case "delaytime":
                settings["duration"] = 1000 * float(to_numeric(value).flat[0])
            case "loopcount":
                loops = to_float(value)
                settings["loop"] = int(loops) if loops < 1 << 16 else 0  # which is for ever
            case "compression" if to_string(value).lower() in COMPRESSIONS:
                settings["compression"] = COMPRESSIONS[value.lower()]
            case "writemode" if to_string(value).lower() in ("append", "overwrite"):
                append = value.lower() == "append"
            case _:
                raise WrongArgument(f"the option '{option}', or this value for it, is not supported")
    return settings, alpha, append


@builtin
def imwrite(image: Numeric, *rest: Value) -> None:
    """imwrite(image, name), imwrite(indices, map, name), imwrite(..., format, option, value): write an image file.

    The image is logical, uint8, uint16, or from 0 to 1. The name's extension gives the format. The options are
    'Quality' (JPEG), 'Alpha', 'Compression' (TIFF), 'DelayTime' and 'LoopCount' (GIF), and 'WriteMode', 'append'.

    >> imwrite([0 0.5], 'x.png'); imread('x.png')
    ans =
        0  128
    """
    from PIL import Image, ImageSequence

    colour_map, rest = (to_numeric(rest[0]), rest[1:]) if rest and not is_char(rest[0]) else (None, rest)
    if not rest or not isinstance(rest[0], str):
        raise WrongArgument("no FILENAME specified")
    name, *options = rest
    extension = to_string(options.pop(0)) if len(options) % 2 else os.path.splitext(name)[1][1:]
    if not extension:
        raise WrongArgument(f"no extension found for {name} to identify the image format")
    kind = Image.registered_extensions().get(f".{extension.lower()}", "")
    if kind not in Image.SAVE:
        raise WrongArgument(f"the image format '{extension}' is not supported")
    settings, alpha, append = _writing_options(options)
    if not image.size:
        raise WrongArgument("invalid empty image")
    frames = image.reshape(*np.atleast_3d(image).shape[:3], -1, order="F")
    if frames.shape[2] not in (1, 3, 4):
        raise WrongArgument("IMG 3rd dimension must be 1, 3, or 4")
    if colour_map is not None and (colour_map.shape[1:] != (3,) or not colour_map.size):
        raise WrongArgument("invalid MAP for indexed image")
    if alpha is not None and alpha.shape != image.shape[:2]:
        raise WrongArgument("matrix for alpha must have same dimension as image")
    pictures = [_picture(frames[..., k], colour_map, alpha, kind) for k in range(frames.shape[3])]
    if append and os.path.isfile(path_of(name)):
        with _opened(name, "", "imwrite") as (old, _):
            settings = {key: old.info[key] for key in ("loop", "duration") if key in old.info} | settings
            pictures[:0] = [frame.copy() for frame in ImageSequence.Iterator(old)]
    if len(pictures) > 1:
        if kind not in Image.SAVE_ALL:
            raise WrongArgument(f"a {kind} file holds only one image")
        settings |= {"save_all": True, "append_images": pictures[1:]}
    encoded = io.BytesIO()
    try:
        pictures[0].save(encoded, kind, optimize=False, **settings)  # optimising would renumber a GIF's colours
    except (OSError, ValueError, KeyError) as fault:
        raise WrongArgument(f"unable to store this image as {kind}: {fault}") from None
    with writing(name, "imwrite") as file:
        file.write(encoded.getbuffer())


def _facts(image: Image, path: str) -> Struct:
    x_resolution, y_resolution = image.info.get("dpi", (0, 0))
    facts = {
        "Filename": from_unicode(os.path.normpath(path)),
        "FileModDate": time.strftime("%e-%b-%Y %H:%M:%S", time.localtime(os.path.getmtime(path))),
        "FileSize": os.path.getsize(path),
        "Format": image.format,
        "FormatVersion": "",
        "Width": image.width,
        "Height": image.height,
        "BitDepth": {"1": 1, "I": 16, "F": 32}.get(image.mode[0], 8),
        "ColorType": COLOUR_TYPES.get(image.mode, "grayscale"),
        "DelayTime": image.info.get("duration", 0) / 10,
        "LoopCount": image.info.get("loop", 0),
        "Colormap": _colour_map(image),
        "Orientation": image.getexif().get(EXIF_ORIENTATION, 1),
        "ResolutionUnit": "Inch" if "dpi" in image.info else "undefined",
        "XResolution": float(x_resolution),
        "YResolution": float(y_resolution),
    }
    return {field: to_value(value) for field, value in facts.items()}


@builtin
def imfinfo(name: str, extension: str = "") -> StructArray:
    """facts = imfinfo(name): the format, size, depth and colour type of each frame of an image file.

    >> imwrite(zeros(2, 3), 'x.png'); imfinfo('x.png').Width
    ans = 3
    """
    from PIL import ImageSequence

    with _opened(name, extension, "imfinfo") as (image, path):
        frames = [_facts(frame, path) for frame in ImageSequence.Iterator(image)]
    return StructArray(tuple(frames[0]), cell_of(frames, (-1, 1)))
