"""Advice on names that mean nothing, and on calls with the wrong inputs or outputs."""

from __future__ import annotations

import difflib
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import resources
from itertools import islice

from octpy.library.interactive.documentation import HEADER, find_definition, read_text, searched_folders
from octpy.library.registry import modules_by_name
from octpy.library.wording import counted
from octpy.runtime.functions import UserFunction
from octpy.runtime.interpreter import current
from octpy.session.advice.scene import Advisers, Scene, listed
from octpy.syntax import nodes as n
from octpy.values import OctaveError, from_unicode

MOST_FOLDERS, MOST_FILES = 300, 500  # to look through, so that an error in a huge tree is still reported at once
PYTHON_HABITS = {
    "True": "true", "False": "false", "None": "[]", "len": "numel(x)", "str": "num2str(x)", "elif": "elseif",
    "def": "function y = name(x), ..., end", "int": "fix(x)", "float": "double(x)", "sorted": "sort(x)",
}  # fmt: skip
PYTHON_MODULES = ("np", "numpy", "math", "plt")


def nearest(name: str, known: Iterable[str], likeness: float = 0.8) -> str:
    """The known name that this one is a slip for, or ''."""
    by_lower_case = {other.lower(): other for other in known if other != name}
    if name.lower() in by_lower_case:
        return by_lower_case[name.lower()]
    close = difflib.get_close_matches(name.lower(), by_lower_case, n=8, cutoff=0.66) if len(name) > 2 else []
    swapped = [other for other in close if sorted(other) == sorted(name.lower())]
    likely = swapped or difflib.get_close_matches(name.lower(), close, n=1, cutoff=likeness)
    return by_lower_case[likely[0]] if likely else ""


def _undefined(scene: Scene, name: str) -> str:
    advisers = (_missing_argument, _unset_variable, _python_habit, _in_another_file, _not_provided, _misspelt)
    return next(filter(None, (adviser(scene, name) for adviser in advisers)), "")


def _missing_argument(scene: Scene, name: str) -> str:
    function, given = scene.frame.function, scene.frame.nargin
    if not function or name not in function.parameters[given:]:
        return ""
    called = function.name or "the function"
    how = f"called with {counted(given, 'argument')}" if given else "run without its arguments"
    usage = f"{function.name or 'f'}({', '.join(function.parameters)})"
    return f"{name} is an input of {called}, which was {how}. Call it as {usage}."


def _unset_variable(scene: Scene, name: str) -> str:
    function = scene.frame.function
    if isinstance(function, UserFunction) and name in current().frames[0].variables:
        return (
            f"{name} is a variable outside {function.name}, and a function sees only its own. Pass it as an argument."
        )
    return ""


def _python_habit(scene: Scene, name: str) -> str:
    if name in PYTHON_MODULES:
        return f"Octave has no modules: call a function by its name alone, without {name}."
    return f"{name} is Python. In Octave, write {PYTHON_HABITS[name]}." if name in PYTHON_HABITS else ""


def _in_another_file(scene: Scene, name: str) -> str:
    here = current().folder
    for folder in islice(_folders_near(here), MOST_FOLDERS):
        if os.path.isfile(os.path.join(folder, f"{name}.m")) and folder not in searched_folders():
            relative = from_unicode(os.path.relpath(folder, here))
            if os.path.basename(folder) == "private":
                return f"{name}.m is in {relative}, so only functions in the folder above that can call it."
            return f"{name}.m is in the folder {relative}. Add it to the path with addpath('{relative}'), or cd there."
    for file in sorted(file for file in current().path.listing(here) if file.endswith(".m"))[:MOST_FILES]:
        with suppress(OSError, OctaveError):
            path = os.path.join(here, file)
            if name in (defined := [header[2] for header in HEADER.finditer(read_text(path))]):
                return _inside_file(name, from_unicode(file), bool(current().load_file(path).main), defined[0] == name)
    return ""


def _inside_file(name: str, file: str, is_script: bool, is_first: bool) -> str:
    if is_script:
        return f"{name} is defined in the script {file}. Run that first, or move the function to {name}.m."
    if is_first:
        return f"{name} is defined in {file}, but a function is found by the name of its file. Rename it {name}.m."
    return f"{name} is defined inside {file}, so only that file can call it. Move it to {name}.m."


def _folders_near(here: str) -> Iterator[str]:
    """Three levels down from here, then the parent and two levels down from it."""
    for top, levels in ((here, 3), (os.path.dirname(here), 2)):
        folders = [top]
        for _ in range(levels + 1):
            yield from folders
            folders = [inner for folder in folders[:MOST_FOLDERS] for inner in _subfolders(folder) if inner != here]


def _subfolders(folder: str) -> list[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        return sorted(entry.path for entry in islice(entries, 2000) if entry.name[0] not in ".+@_" and entry.is_dir())
    return []


def _not_provided(scene: Scene, name: str) -> str:
    in_octave = resources.files(__package__).joinpath("octave_names.txt").read_text().split()
    is_missing = name in in_octave and name not in modules_by_name()
    return f"{name} is a function of GNU Octave that octpy does not have." if is_missing else ""


def _misspelt(scene: Scene, name: str) -> str:
    is_called = any(isinstance(node.base, n.Name) and node.base.name == name for node in scene.on_line(n.Index))
    # Among so many built-ins, a rough likeness means little.
    built_in = [other for other in modules_by_name() if abs(len(other) - len(name)) <= 1]
    groups = [scene.variables, current().user_names(), built_in if is_called or len(name) > 2 else ()]
    # An exact anagram or change of case anywhere beats a rough likeness to a variable.
    found = [close for group in groups if (close := nearest(name, group, 0.75 if is_called else 0.8))]
    found.sort(key=lambda close: sorted(close.lower()) != sorted(name.lower()))
    return f"Did you mean {found[0]}?" if found else ""


def _output_not_set(scene: Scene, number: str) -> str:
    for assignment in scene.on_line(n.MultiAssign):
        callee = assignment.value.base if isinstance(assignment.value, n.Index) else assignment.value
        if isinstance(callee, n.Name) and callee.name not in scene.variables:
            function = scene.frame.function.unit.functions if scene.frame.function else current().functions
            found = function.find(callee.name)
            outputs = found.outputs if isinstance(found, UserFunction) else ()
            if int(number) <= len(outputs) and outputs[int(number) - 1] != "varargout":
                return f"{callee.name} ended without setting its output '{outputs[int(number) - 1]}'."
    return ""


def _too_many(scene: Scene, name: str, what: str) -> str:
    definition = find_definition(name)
    return f"It is defined as: {definition.signature}" if definition and definition.source else ""


def _updated_before_set(scene: Scene) -> str:
    targets = (node.target for node in scene.on_line(n.Assign) if node.operator)
    names = [target.name for target in targets if isinstance(target, n.Name) and target.name not in scene.variables]
    return f"{listed(names)} has no value yet. Give it one first, such as {names[0]} = 0." if names else ""


ADVISERS: Advisers = [
    (r"^'(\w+)' undefined", _undefined),
    (r"^invalid function handle, unable to find function for @(\w+)$", _undefined),
    (r"^feval: function '(\w+)' not found", _undefined),
    (r"^help: '(\w+)' not found", _undefined),
    (r"^element number (\d+) undefined in return list", _output_not_set),
    (r"^(\w+): function called with too many (inputs|outputs)", _too_many),
    (r"^in computed assignment A OP= X, A must be defined first", _updated_before_set),
]
