"""Image files, where we differ from Octave or it cannot write the sample."""

import numpy as np
import pytest
from PIL import Image

from octpy import OctaveError, Session


@pytest.fixture
def session(tmp_path):
    return Session(tmp_path)


@pytest.mark.parametrize("image", ["uint8([0 255])", "uint16([1 60000])", "[true false]"])
@pytest.mark.parametrize("extension", ["png", "tif"])
def test_the_class_comes_back(session, image, extension):
    session.eval(f"x = {image}; imwrite(x, 'a.{extension}'); y = imread('a.{extension}');")
    np.testing.assert_array_equal(session["y"], session["x"], strict=True)


def test_rows_columns_and_channels_are_pillows(session, tmp_path):
    pixels = np.arange(24, dtype=np.uint8).reshape(2, 3, 4)
    Image.fromarray(pixels).save(tmp_path / "a.png")
    session.eval("[x, map, alpha] = imread('a.png'); part = imread('a.png', 'PixelRegion', {2, 2:3});")
    assert np.array_equal(np.dstack([session["x"], session["alpha"]]), pixels)
    assert np.array_equal(session["part"], pixels[1:, 1:, :3])


def test_an_animation_grows_frame_by_frame(session):
    session.eval("map = [0 0 0; 1 0 0]; imwrite(uint8([0 1]), map, 'a.gif', 'LoopCount', Inf, 'DelayTime', 0.5);")
    session.eval("imwrite(uint8([1 0]), map, 'a.gif', 'WriteMode', 'append', 'DelayTime', 0.5);")
    session.eval("frames = imread('a.gif', 'Index', 'all'); delays = [imfinfo('a.gif').DelayTime];")
    assert session["frames"][0, :, 0, :].tolist() == [[0, 255], [255, 0]]
    assert np.ravel(session["delays"]).tolist() == [50, 50]


def test_jpeg_quality(session):
    session.eval("x = uint8(magic(16)); imwrite(x, 'a.jpg', 'Quality', 100); y = imread('a.jpg');")
    assert abs(session["y"].astype(int) - session["x"]).max() <= 2


def test_postscript_is_not_run(session, tmp_path):
    (tmp_path / "a.png").write_text("%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 1 1\n")
    with pytest.raises(OctaveError, match="'a.png' is not an image"):
        session.eval("imread('a.png')")
