"""Lists of options given as names and values."""

from __future__ import annotations

from octpy.library.arguments import option_pairs
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.values import Cell, OctaveError, Struct, Value, cell_of, is_char, items_of


@builtin
def parseparams(arguments: Cell, *defaults: Value) -> tuple[Value, ...]:
    """[plain, options] = parseparams(args): split a cell of arguments before its first string.

    [plain, a, b] = parseparams(args, 'a', default, 'b', default) gives the value of each option.

    >> [~, width] = parseparams({1, 2, 'Width', 3}, 'width', 1)
    width = 3
    """
    items = items_of(arguments)
    first = next((k for k, item in enumerate(items) if is_char(item)), None)
    plain, options = (arguments, []) if first is None else (cell_of(items[:first], (1, first)), items[first:])
    if not defaults:
        return plain, cell_of(options, (1, -1) if options else (0, 0))
    values = dict(option_pairs(defaults))
    function = current().frame.function
    who = function.name if function and function.name else "parseparams"  # the mistake is its caller's
    if len(options) % 2:
        raise OctaveError(f"{who}: options must be given as name-value pairs")
    for name, value in option_pairs(options):
        if name not in values:
            raise OctaveError(f"{who}: unrecognized option: {name}")
        values[name] = value
    return plain, *values.values()


@builtin
def namedargs2cell(options: Struct) -> Cell:
    """c = namedargs2cell(s): a row of each field's name and value in turn, to pass on as c{:}.

    >> c = namedargs2cell(struct('width', 3)); printf('%s %d\\n', c{:})
    width 3
    """
    return cell_of([item for pair in options.items() for item in pair], (1, 2 * len(options)))
