"""Making, choosing, clearing and closing figures and axes."""

from __future__ import annotations

import numpy as np

from octpy.graphics.automatic import cell_position, effective
from octpy.graphics.figures import figures
from octpy.graphics.nodes import GridCell, Node
from octpy.library.arguments import InvalidCall, WrongArgument, split_flags
from octpy.library.plots.calls import (
    Arguments,
    handles,
    node_of,
    numbers_in,
    set_properties,
    split_data,
    split_figure,
    target_axes,
)
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.values import Value, cell_of, empty, is_char, is_numeric, numel

TOOLKITS = ("matplotlib", "qt", "fltk", "gnuplot")


@builtin
def figure(*arguments: Value, nargout: int) -> Value:
    """h = figure(n): make figure n the one that plots go to; without n, open a new one.

    Properties may follow, such as 'Name', 'Visible' and 'Position' ([left bottom width height] in pixels).

    >> figure(3); h = figure
    h = 1
    """
    number = None
    if len(arguments) % 2:
        given = numbers_in(arguments[0]).real if is_numeric(arguments[0]) else np.zeros(1)
        if given.size != 1 or not (number := given.item()) >= 1 or not number.is_integer():
            raise WrongArgument("N must be figure handle or figure number")
    chosen = figures().figure(number)
    set_properties(chosen, arguments[len(arguments) % 2 :])
    return handles(nargout, chosen)


@builtin
def gcf() -> float:
    """h = gcf: the current figure, which is opened if there is none.

    >> figure(2); gcf
    ans = 2
    """
    return figures().current_figure().handle


@builtin
def gca() -> float:
    """h = gca: the current axes, which are made if there are none.

    >> set(gca, 'FontSize', 14); disp(get(gca, 'type'))
    axes
    """
    return figures().current_axes().handle


@builtin
def gco(figure: Value = None) -> Value:
    """h = gco: the object that was last clicked. Figures take no clicks, so it is always [].

    >> plot(1:3); disp(isempty(gco))
    1
    """
    return empty()


@builtin
def groot() -> float:
    """h = groot: the object that holds all figures, and the defaults for new objects.

    >> set(groot, 'DefaultLineLineWidth', 2); disp(get(plot(1:3), 'LineWidth'))
    2
    """
    return figures().root.handle


@builtin
def axes(*arguments: Value, nargout: int) -> Value:
    """h = axes('Position', [left bottom width height]): add axes, placed in fractions of the figure.

    axes(h) makes existing axes the current ones.

    >> h = axes('Position', [0.6 0.6 0.3 0.3]); h == gca
    ans = 1
    """
    if len(arguments) % 2:
        if not (chosen := node_of(arguments[0], "axes")):
            raise WrongArgument("HAX must be a scalar axes handle")
    else:
        chosen = figures().new_axes(figures().current_figure())
    set_properties(chosen, arguments[len(arguments) % 2 :])
    figures().select(chosen)
    return handles(nargout, chosen)


def _cell(numbers: Arguments) -> GridCell:
    given = [numbers_in(value).real.ravel() for value in numbers]
    if len(given) == 1 and given[0].size == 1 and 111 <= given[0].item() <= 999:
        given = [np.array([float(digit)]) for digit in f"{given[0].item():.0f}"]
    if len(given) != 3 or not given[2].size:
        raise InvalidCall
    if any(size.size != 1 or not size.item() >= 1 or size.item() % 1 for size in given[:2]):
        raise WrongArgument("ROWS and COLS must be positive integers")
    rows, columns = int(given[0].item()), int(given[1].item())
    if not ((given[2] >= 1) & (given[2] <= rows * columns)).all():
        raise WrongArgument("INDEX value must be >= 1 and <= ROWS*COLS")
    down, across = (part.tolist() for part in divmod(given[2].astype(int) - 1, columns))
    return GridCell(rows, columns, min(down), max(down) + 1, min(across), max(across) + 1)


def _overlap(a: tuple[float, ...], b: tuple[float, ...]) -> bool:
    return all(min(a[k] + a[k + 2], b[k] + b[k + 2]) - max(a[k], b[k]) > 1e-9 for k in (0, 1))


def _is_in_cell(axes: Node, cell: GridCell) -> bool:
    """Axes that are no subplot fill a grid of one cell, unless they have been placed."""
    return axes.cell() == cell and ("cell" in axes.values or not axes["position"])


@builtin
def subplot(*arguments: Value, nargout: int) -> Value:
    """h = subplot(rows, columns, k): divide the figure into a grid, and let plots go to its k-th cell.

    Cells are counted along the rows; a vector k spans several. Axes that are in the way are removed.

    >> subplot(1, 2, 1); plot(1:3); subplot(1, 2, 2); disp(numel(get(gcf, 'children')))
    2
    """
    if len(arguments) == 1 and node_of(arguments[0], "axes"):
        return axes(*arguments, nargout=nargout)
    rest, flags = split_flags(arguments, "replace", "align")
    if rest and isinstance(rest[0], str) and rest[0].isdigit():  # subplot 211, or subplot 2 1 1
        rest = [float(word) if isinstance(word, str) and word.isdigit() else word for word in rest]
    numbers, properties = split_data(rest)
    if properties and not numbers:
        return axes(*properties, nargout=nargout)
    state, cell = figures(), _cell(numbers)
    page, place = state.current_figure(), cell_position(cell)
    same = [] if "replace" in flags else [old for old in page.children if _is_in_cell(old, cell)]
    if not same:
        for old in list(page.children):
            if old.is_listed() and _overlap(effective(old, "position"), place):
                state.delete(old)
    chosen = same[0] if same else state.new_axes(page, cell=cell)
    state.select(chosen)
    set_properties(chosen, properties)
    return handles(nargout, chosen)


def _wipe(node: Node, words: Arguments) -> None:
    if len(words) > 1 or (words and str(words[0]) != "reset"):
        raise InvalidCall
    (figures().reset if words else figures().clear)(node)


@builtin
def clf(*arguments: Value, nargout: int) -> Value:
    """clf: empty the current figure, or the figure h with clf(h). `clf reset` resets its properties too.

    >> plot(1:3); clf; disp(numel(get(gcf, 'children')))
    0
    """
    page, words = split_figure(arguments)
    if not page and words and not is_char(words[0]):
        raise WrongArgument("HFIG must be a valid figure handle")
    page = page or figures().current_figure()
    _wipe(page, words)
    if title := page.attached.get("title"):
        figures().delete(title)
    return handles(nargout, page)


@builtin
def cla(*arguments: Value) -> None:
    """cla: remove the plots from the current axes, or from the axes h with cla(h). `cla reset` resets all.

    >> plot(1:3); cla; disp(numel(get(gca, 'children')))
    0
    """
    _wipe(*target_axes(arguments))


@builtin
def newplot(*, nargout: int) -> Value:
    """h = newplot: get the current axes ready for a plot, emptying them unless `hold` is on.

    >> plot(1:3); disp(numel(get(newplot, 'children')))
    0
    """
    return handles(nargout, figures().prepare(None))


@builtin
def close(*arguments: Value, nargout: int) -> Value:
    """close: close the current figure. close(h) or close(name) closes those figures, and `close all` every one.

    >> figure(1); figure(2); close(1); disp(get(0, 'children'))
    2
    """
    state = figures()
    rest, flags = split_flags(arguments, "all", "hidden", "force")
    if len(rest) > 1:
        raise InvalidCall
    if "all" in flags:
        chosen = list(state.root.children)
    elif not rest:
        chosen = state.recent[-1:]
    elif isinstance(rest[0], str):
        chosen = [page for page in state.recent if rest[0] in (page["name"], f"{page.handle:.0f}")]
    else:
        numbers = numbers_in(rest[0]).ravel().tolist()
        chosen = [page for page in state.recent if page.handle in numbers]
        if numel(rest[0]) and not chosen:
            raise WrongArgument('first argument must be "all", a figure handle, or a figure name')
    for page in chosen:
        state.delete(page)
    return 1.0 if nargout else None


@builtin("drawnow", "refresh", "shg")
def drawnow(*options: Value) -> None:
    """drawnow: bring the figures' windows up to date now. Otherwise that happens at `pause` and at the prompt.

    >> for k = 1:3, plot(1:k); drawnow; end; disp(xlim)
       1   3
    """
    figures().viewers.refresh()


@builtin("waitfor", "uiwait")
def waitfor(h: Value = None) -> None:
    """waitfor(h): wait until the window of a figure is closed. Without a window, go on at once.

    >> waitfor(figure('Visible', 'off')); disp('done')
    done
    """
    state = figures()
    if node := state.current_figure() if h is None else node_of(h):
        state.viewers.refresh()
        while state.exists(node) and state.viewers.windows and node.figure in state.viewers.windows.managers:
            current().console.sleep(0.05)


@builtin
def graphics_toolkit(*arguments: Value) -> Value:
    """name = graphics_toolkit: what draws the figures. The names of Octave's toolkits are accepted and change nothing.

    >> graphics_toolkit('gnuplot'); disp(graphics_toolkit)
    matplotlib
    """
    if not arguments or not isinstance(arguments[-1], str):
        return TOOLKITS[0]
    if arguments[-1] not in TOOLKITS:
        raise WrongArgument(f"{arguments[-1]} toolkit is not available")
    return None


@builtin("available_graphics_toolkits", "loaded_graphics_toolkits")
def available_graphics_toolkits() -> Value:
    """names = available_graphics_toolkits: a cell with the name of what draws the figures.

    >> disp(available_graphics_toolkits(){1})
    matplotlib
    """
    return cell_of(TOOLKITS[:1])
