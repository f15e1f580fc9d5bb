"""What becomes of figures: pictures, files, notes and windows. Their properties are tested in cases/plots.m."""

import io
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image, ImageGrab

from octpy.graphics.figures import Figures
from octpy.graphics.rendering import draw_figure
from octpy.graphics.tex import translate
from octpy.graphics.ticks import tick_labels
from octpy.runtime.console import Console
from octpy.session.engine import Engine
from octpy.values import OctaveError

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
EXAMPLE = Path(__file__).parent.parent / "examples" / "house_prices"


@pytest.fixture
def engine(tmp_path, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    monkeypatch.setenv("OCTPY_DEBUG", "1")
    engine = Engine(Console(io.StringIO(), io.StringIO()))
    engine.folder = str(tmp_path)
    with engine.active():
        yield engine


def places(picture, color):
    """The rows and columns, as fractions of the picture, of the pixels that have this colour."""
    pixels = np.asarray(picture.convert("RGB"), int)
    return (np.argwhere(abs(pixels - color).max(axis=2) < 30) / pixels.shape[:2]).T


def draw(engine, code):
    engine.run(f"{code}; print -r50 out.png")
    with Image.open(engine.file_path("out.png")) as picture:
        return picture.copy()


@pytest.mark.parametrize(
    "code",
    [
        "plot(1:3, 'r', 'LineWidth', 4); legend('$', 'extra'); title('\\theta_0 in $'); xlabel(''); grid minor",
        "plot([], []); hold on; plot(1, 1, 'ko', 'MarkerFaceColor', 'r', 'MarkerSize', 20); axis square",
        "loglog([0 1 10], [1 10 100], 'r', 'LineWidth', 4); text(2, 2, 'x^')",
        "scatter(1:3, 1:3, 200, hsv(3), 'filled'); colorbar southoutside",
        "scatter3(1:3, 1:3, 1:3, 200, eye(3), 'filled')",
        "hist([1 2 2], 2, 'FaceColor', 'r'); set(gca, 'YScale', 'log')",
        "stem(1:3, 'r', 'LineWidth', 4); hold on; stairs(1:3); errorbar(1:3, [1 1 1]); quiver(1, 1, 1, 1)",
        "area(magic(3)); hold on; rectangle('Position', [1 1 1 5], 'Curvature', 1, 'FaceColor', 'r')",
        "contour([0 0; 1 1], [0.5 0.5], 'Color', 'r', 'LineWidth', 4); legend('boundary')",
        "contour([0 0 0; 0 1 1; 0 1 1], [1 1], 'r', 'LineWidth', 4)",
        "[c, h] = contourf(peaks(9)); clabel(c, h); colormap flag",
        "surfc(peaks(9)); colormap([1 0 0]); shading interp; zlabel z",
        "pcolor(magic(3)); shading flat; colormap([1 0 0])",
        "subplot(2, 2, 1); pie([1 2]); colormap hsv; subplot(2, 1, 2); polar(1:3); sgtitle both",
        "[ax, ~, h] = plotyy(1:2, 1:2, 1:2, 3:4); set(h, 'Color', 'r', 'LineWidth', 4); legend('a', 'b')",
        "compass([1i 2], 'r'); set(findobj('Color', 'r'), 'LineWidth', 4)",
        "plot(1:3); annotation('textarrow', [0.2 0.5], [0.2 0.6], 'String', 'x', 'Color', 'r', 'LineWidth', 4)",
        "annotation('ellipse', [0.2 0.2 0.5 0.5], 'FaceColor', 'r'); subplot(1, 2, 1); plot(1:3)",
        "trisurf([1 2 3], [0 2 1], [0 0 3], [0 1 4]); colormap([1 0 0])",
        "set(0, 'DefaultFigureWindowStyle', 'docked'); surfl(peaks(9)); camlight; colormap([1 0 0])",
        "h = waitbar(0, 'Working'); plot(1:3, 'r', 'LineWidth', 4); waitbar(1); close(h)",
        "imshow(uint8(cat(3, 255, 0, 0)))",
        "semilogy(-[1 10 100], 'r', 'LineWidth', 4)",
        "polar(1:3); hold on; polar(1:9, 50 * ones(1, 9), 'r', 'LineWidth', 4)",
        "h = bar([1 -2 3; 4 -5 6], 'stacked'); set(h(2), 'FaceColor', 'r')",
        "set(get(stem(1:3, 'BaseValue', 2), 'BaseLine'), 'Color', 'r', 'LineWidth', 4)",
        "set(streamline(ones(3), ones(3), 1, 1), 'Color', 'r', 'LineWidth', 4)",
        "slice(rand(3, 3, 3), 2, [], [1 2]); colormap([1 0 0])",
        "fill([0 1 1], [0 0 1], 'r'); frames = getframe; clf; movie(frames)",
    ],
)
def test_plot_shows_its_red_part(engine, code):
    assert places(draw(engine, code), RED).size


def test_first_row_of_an_image_is_at_the_top(engine):
    picture = draw(engine, "imagesc([1 2; 3 3]); colormap(eye(3)); axis image off")
    (red_rows, red_columns), (green_rows, green_columns) = places(picture, RED), places(picture, GREEN)
    assert max(red_rows.max(), green_rows.max()) < places(picture, BLUE)[0].min()
    assert red_columns.max() < green_columns.min()
    assert not places(picture, BLACK).size


def test_later_plots_lie_on_top(engine):
    picture = draw(engine, "plot(1:2, 'r', 'LineWidth', 9); hold on; fill([0 3 3 0], [0 0 3 3], 'b')")
    assert places(picture, BLUE).size and not places(picture, RED).size


def test_near_surface_hides_a_later_far_one(engine):
    picture = draw(engine, "surf(ones(5), 'FaceColor', 'b'); hold on; surf(zeros(5), 'FaceColor', 'r'); view(10, 85)")
    assert places(picture, BLUE).size > 5 * places(picture, RED).size


def test_plot_keeps_the_data_it_was_given(engine):
    engine.run("x = [1 2 3]; A = magic(3); h = plot(x, A); x(1) = 7; A(1) = 7; disp(get(h(1), {'xdata', 'ydata'}){2})")
    engine.run("disp(get(h(1), 'xdata'))")
    assert engine.console.out.getvalue().split() == ["8", "3", "4", "1", "2", "3"]


@pytest.mark.parametrize(
    ("text", "interpreter", "expected"),
    [
        ("from $5 to $10", "tex", r"from \$5 to \$10"),
        (r"J(\theta) \leq 1", "tex", "J(θ) ≤ 1"),
        (r"\theta_0^2 $", "tex", r"θ$_{\mathregular{0}}^{\mathregular{2}}$ \$"),
        (r"a\_b", "tex", "a_b"),
        (r"C:\temp\new\my_file", "tex", r"C:\temp\new\my_file"),
        (r"\hat{y} \frac{a}{b}", "tex", r"\hat{y} \frac{a}{b}"),
        (r"\textbf{5\%} $$x \le \frac12$$", "latex", r"5% $x \leq \frac{1}{2}$"),
        ("a_b_c", "tex", "a_b_c"),
        ("a_b $x$", "none", r"a_b \$x\$"),
        (r"$\frac{1}{2}$", "latex", r"$\frac{1}{2}$"),
        (r"$\nosuch$", "latex", r"\$\nosuch\$"),
        ("caf\xc3\xa9", "tex", "café"),
        ("caf\xe9", "tex", "café"),
    ],
)
def test_label_text(text, interpreter, expected):
    assert translate(text, interpreter) == expected


@pytest.mark.parametrize(
    ("places", "is_log", "expected"),
    [
        ([0, np.pi / 2], False, ["0", "1.5708"]),
        ([1e7, 1e7 + 1], False, ["10000000", "10000001"]),
        ([1, 1 + 5e-10], False, ["1", "1.0000000005"]),
        ([-100, -10], True, ["-10^{2}", "-10^{1}"]),
        ([50, 100], True, ["50", "100"]),
    ],
)
def test_tick_labels_are_short_but_differ(places, is_log, expected):
    assert tick_labels(places, is_log) == expected


def test_legend_shows_labels_as_written(engine):
    engine.run("plot(magic(3)); legend('_first', '50% & #1', 'ne', 'Interpreter', 'none')")
    target = Figure()
    draw_figure(engine.state(Figures).current_figure(), target)
    assert [text.get_text() for text in target.axes[0].get_legend().get_texts()] == ["_first", "50% & #1", "ne"]


def test_formula_becomes_a_readable_title(engine):
    engine.run("my_a = 2; ezplot(@(t) my_a * t .^ 10 + tan(t))")
    assert engine.evaluate("get(get(gca, 'title'), 'string')", 1) == r"my\_a*t^{10} + tan(t)"


def test_position_follows_the_units(engine, tmp_path):
    engine.run("figure('Position', [0 0 192 96]); set(gcf, 'Units', 'inches'); plot(1:3); print -r100 a.png")
    assert engine.evaluate("get(gcf, 'Position')", 1).tolist() == [[0, 0, 2, 1]]
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (200, 100)


def test_kinds_and_sizes_of_files(engine, tmp_path):
    engine.run("plot(1:3); print -dpng '-S320,200' 'a'; print('b.svg'); saveas(gcf, 'c', 'pdf')")
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (320, 200)
    assert b"<svg" in (tmp_path / "b.svg").read_bytes()
    assert (tmp_path / "c.pdf").read_bytes().startswith(b"%PDF")
    engine.close()
    assert not engine.console.err.getvalue()


def test_failed_print_keeps_the_old_file(engine, tmp_path):
    (tmp_path / "a.png").write_text("old")
    with pytest.raises(OctaveError, match="cannot be drawn"):
        engine.run("plot(1:3); print -r100000 a.png")
    assert (tmp_path / "a.png").read_text() == "old"


def test_figures_are_saved_when_closed_and_at_the_end(engine, tmp_path):
    engine.figure_folder = str(tmp_path / "new")
    engine.run("plot(1:2); close all; plot(1:3); figure(5); figure(7); bar(1:2)")
    assert os.listdir(tmp_path / "new") == ["figure-1.png"]
    engine.close()
    assert sorted(os.listdir(tmp_path / "new")) == ["figure-1-2.png", "figure-1.png", "figure-7.png"]


def test_notebook_gets_only_what_changed(engine):
    figures = engine.state(Figures)
    figures.inline = True
    engine.run("plot(1:2); figure; plot(1:3); figure('Visible', 'off'); plot(1:4)")
    assert [picture[1:4] for picture in figures.take_pictures()] == [b"PNG"] * 2
    engine.run("figure(1); limits = axis;")
    assert not figures.take_pictures()
    engine.run("title changed")
    assert len(figures.take_pictures()) == 1


def test_sessions_do_not_share_figures(engine):
    engine.run("figure(4)")
    other = Engine(Console(io.StringIO(), io.StringIO()))
    with other.active():
        assert other.evaluate("isfigure(4)", 1) is False


def test_unseen_figures_need_no_matplotlib_and_get_one_note():
    code = "for k = 1:50, colormap(gray); imagesc(rand(9), [-1 1]); axis image off; drawnow; pause; close; end; plot(1)"
    script = f"import sys, octpy\nwith octpy.Session() as s: s.eval({code!r})\nprint('matplotlib' in sys.modules)"
    environment = os.environ | {"MPLBACKEND": "agg"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, input="", capture_output=True, text=True)
    assert done.stdout == "False\n"
    assert done.stderr.count("\n") == 1 and "--figures DIR" in done.stderr


def test_example_fits_its_line(engine, tmp_path):
    engine.folder, engine.figure_folder = str(EXAMPLE), str(tmp_path)
    engine.run("fitLine")
    area, price = np.loadtxt(EXAMPLE / "houses.txt", delimiter=",", comments="%").T
    assert f"${np.polyval(np.polyfit(area, price, 1), 120):.0f},000" in engine.console.out.getvalue()
    engine.close()
    with Image.open(tmp_path / "figure-1.png") as picture:
        assert places(picture, RED)[1].max() < 0.5


@pytest.fixture
def display():
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    pytest.importorskip("tkinter")
    # Without -noreset, the server restarts after each screenshot and may turn the window's connection away.
    command = ["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_window_is_redrawn_while_the_prompt_waits(display, tmp_path):
    pexpect = pytest.importorskip("pexpect")
    settings = {"DISPLAY": display, "MPLBACKEND": "tkagg", "HOME": str(tmp_path), "PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn(sys.executable, ["-m", "octpy"], env=os.environ | settings, timeout=60) as prompt:
        prompt.expect(">")
        for command, color in ("h = fill([0 1 1], [0 0 1], 'r');", RED), ("set(h, 'FaceColor', 'b')", BLUE):
            prompt.send(command + "\r")
            deadline = time.monotonic() + 60
            while places(ImageGrab.grab(xdisplay=display), color).size < 10_000:
                assert time.monotonic() < deadline
                prompt.expect(pexpect.TIMEOUT, timeout=0.1)
        prompt.send("exit\r")
        prompt.expect(pexpect.EOF)


CLOSED_BY_HAND = """
from octpy.graphics.figures import Figures
from octpy.runtime.console import Console
from octpy.session.engine import Engine

engine = Engine(Console())
with engine.active():
    engine.run("figure(1); figure(2); drawnow")
    first, _ = (manager.window for manager in engine.state(Figures).viewers.windows.managers.values())
    first.after(50, first.tk.call, first.protocol("WM_DELETE_WINDOW"))
    engine.run("waitfor(1); disp(get(0, 'children')); close all; figure; drawnow")
engine.close()
"""


def test_closing_a_window_deletes_its_figure(display):
    environment = os.environ | {"DISPLAY": display, "MPLBACKEND": "tkagg"}
    done = subprocess.run([sys.executable, "-c", CLOSED_BY_HAND], env=environment, capture_output=True, timeout=60)
    assert (done.stdout, done.stderr) == (b"2\n", b"")
