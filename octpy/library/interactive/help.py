"""Asking about functions: what they do, where they are and what is in them."""

from __future__ import annotations

import os
import re
from glob import escape, glob

from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.interactive import texinfo
from octpy.library.interactive.documentation import (
    Definition,
    definition_in,
    find_definition,
    plain_file,
    read_text,
    searched_folders,
)
from octpy.library.interactive.topics import OVERVIEW, topic_help
from octpy.library.registry import builtin, find_builtin, modules_by_name
from octpy.runtime.interpreter import call, current
from octpy.values import Cell, OctaveError, Result, cell_of, from_unicode

LONGEST_USAGE = 80


def _write(text: str) -> None:
    current().console.out.write(text)


def _origin(name: str, definition: Definition) -> str:
    place = f" from the file {from_unicode(definition.file)}" if definition.file else ""
    return f"'{name}' is a {definition.kind}{place}"


def _help_text(definition: Definition) -> str:
    if definition.help_text:
        return definition.help_text
    signature = f": {definition.signature}" if definition.signature else ""
    return f"undocumented {definition.kind}{signature}\n"


def _description(help_text: str) -> str:
    """The help from its first sentence on."""
    return texinfo.usage_and_description(help_text)[1] if texinfo.is_texinfo(help_text) else help_text


def _found(name: str) -> Definition:
    if definition := find_definition(name):
        return definition
    raise WrongArgument(f"'{name}' not found")


def _builtin_names() -> list[str]:
    return sorted(name for name in modules_by_name() if not name.startswith("__"))


@builtin("help", "doc")
def help_(name: str = "", *, nargout: int) -> str | None:
    """help name: explain a function, keyword or operator. For a file of your own, show its first comment.

    text = help(name) returns the text. `help --list` lists every built-in function.

    >> help dbquit
    dbquit: leave the debugger...
    """
    if name == "--list":
        text = call("list_in_columns", cell_of(_builtin_names()))
    elif not (text := topic_help(name) if name else OVERVIEW):
        definition = _found(name)
        text = _help_text(definition)
        if texinfo.is_texinfo(text):
            text = "".join(texinfo.usage_and_description(text))
        if definition.source and not nargout:
            text = f"{_origin(name, definition)}\n\n{text}\n"
    if nargout:
        return text
    _write(text)
    return None


@builtin
def get_help_text(name: str) -> tuple[str, str]:
    """[text, format] = get_help_text(name): the help of a function, and "plain text", "texinfo" or "Not found".

    >> [text, format] = get_help_text("no_such_function"); format
    format = Not found
    """
    if not (definition := find_definition(name)):
        return "", "Not found"
    text = _help_text(definition)
    return (texinfo.without_mark(text), "texinfo") if texinfo.is_texinfo(text) else (text, "plain text")


@builtin
def print_usage(name: str = "") -> None:
    """print_usage(), print_usage(name): fail with an error that quotes the start of the function's help.

    >> try, print_usage('sin'); catch err, disp(err.identifier), end
    Octave:invalid-fun-call
    """
    if not name and (function := current().frame.function):
        name = function.name
    if not name:
        raise WrongArgument("invalid function")
    text = _help_text(_found(name))
    if texinfo.is_texinfo(text):
        usage = texinfo.usage_and_description(text)[0].rstrip("\n")
    else:
        first_paragraph = re.split(r"\n[ \t]*\n", text)[0].rstrip("\n")
        usage = f"{first_paragraph} "[:LONGEST_USAGE]
    raise OctaveError(f"Invalid call to {name}.  Correct usage is:\n\n{usage}", "Octave:invalid-fun-call")


@builtin
def get_first_help_sentence(name: str, max_len: int = 80) -> str:
    """s = get_first_help_sentence(name, max_len): the start of a function's help, at most 80 characters by default.

    >> get_first_help_sentence("dbquit", 16)
    ans = dbquit: leav ...
    """
    if max_len < 1:
        raise WrongArgument("MAX_LEN must be positive integer")
    return _first_sentence(_description(_help_text(_found(name))), max_len)


def _first_sentence(text: str, most: int) -> str:
    sentence = re.split(r"(?<=\.)\s|\n\s*\n", text.strip(), maxsplit=1)[0]
    return sentence if len(sentence) <= most else f"{sentence[: max(most - 4, 0)]} ..."[:most]


@builtin
def lookfor(*words: str, nargout: int) -> tuple[Cell, Cell] | None:
    """lookfor word: list the functions whose name or first line of help has this word.

    `lookfor -all word` searches all of the help. [names, texts] = lookfor(word) returns what it found.

    >> lookfor breakpoint
    dbclear ...
    """
    whole = words[:1] == ("-all",)
    if not (wanted := " ".join(words[1:] if whole else words).lower()):
        raise InvalidCall
    texts = {name: from_unicode(found.help_text) for name in _builtin_names() if (found := find_builtin(name))}
    for folder in reversed(searched_folders()):
        for path in filter(os.path.isfile, glob(os.path.join(escape(folder), "*.m"))):
            texts[from_unicode(os.path.basename(path)[:-2])] = definition_in(path).help_text
    summaries = {name: _description(text).strip().partition("\n")[0] for name, text in texts.items()}
    names = sorted(name for name in texts if wanted in f"{name} {(texts if whole else summaries)[name]}".lower())
    if nargout:
        return cell_of(names), cell_of(texts[name] for name in names)
    room = max(current().console.size()[1] - 21, 20)
    _write("".join(f"{name:<19} {_first_sentence(summaries[name], room)}\n" for name in names))
    return None


@builtin
def which(*names: str, nargout: int) -> Result:
    """which name ...: say what each name stands for. file = which(name) returns its file, or "" if there is none.

    >> x = 1; which x sin
    'x' is a variable
    'sin' is a built-in function
    """
    if not names:
        raise InvalidCall
    places, sentences = zip(*map(_whereabouts, names))
    if nargout:
        return places
    _write("".join(f"{sentence}\n" for sentence in sentences if sentence))
    return None


def _whereabouts(name: str) -> tuple[str, str]:
    if name in current().frame.variables:
        return "variable", f"'{name}' is a variable"
    if definition := find_definition(name):
        return from_unicode(definition.file) or definition.kind, _origin(name, definition)
    path = from_unicode(plain_file(name))
    return path, f"'{name}' is the file {path}" if path else ""


@builtin
def type_(*words: str, nargout: int) -> Cell | None:
    """type name ...: show the text of a function or file, or the value of a variable.

    `-q` leaves out the heading. texts = type(name, ...) returns a cell of the texts.

    >> type sin
    sin is a built-in function
    """
    if not (names := [word for word in words if word not in ("-q", "-quiet")]):
        raise InvalidCall
    quiet = len(names) < len(words)
    texts = [body if quiet and body else heading + body for heading, body in map(_listing, names)]
    if nargout:
        return cell_of(texts)
    _write("".join(f"{text}\n" for text in texts))
    return None


def _listing(name: str) -> tuple[str, str]:
    if name in (variables := current().frame.variables):
        return f"{name} is a variable\n", call("disp", variables[name])
    if definition := find_definition(name):
        if definition.file:
            return (
                f"{name} is the {definition.kind} defined from: {from_unicode(definition.file)}\n\n",
                definition.source,
            )
        if definition.source:
            return f"{name} is the {definition.kind}:\n\n", definition.source
        return f"{name} is a {definition.kind}", ""
    if path := plain_file(name):
        return "", read_text(path)
    raise WrongArgument(f"'{name}' undefined")
