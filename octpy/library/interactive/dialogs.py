"""Menus and message boxes, as text on the console."""

from __future__ import annotations

from collections.abc import Callable

from octpy.library.arguments import InvalidCall, Strings
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import call, current
from octpy.runtime.warnings import warn
from octpy.values import Value


@builtin
def menu(title: str, *options: Strings) -> float:
    """k = menu(title, option1, option2, ...): list the options, and ask for the number of one. A bad answer gives 0.

    >> ask = @() menu('Method?', 'Euler', 'Heun');
    >> disp(class(ask))
    function_handle
    """
    if not (labels := [label for option in options for label in option]):
        raise InvalidCall
    rows = "".join(f"  [{k:2}] {label}\n" for k, label in enumerate(labels, 1))
    current().console.out.write(f"{title}\n{rows}\n" if title else f"{rows}\n")
    chosen = call("sscanf", call("input", "Select a number: ", "s"), "%d")
    if type(chosen) is float and 1 <= chosen <= len(labels):
        return chosen
    warn("menu: input invalid or out of range")
    return 0.0


def _message_box(name: str, usual_icon: str, usual_title: str) -> tuple[Callable[..., float], str]:
    def show(lines: Strings, title: str = usual_title, *options: Value) -> float:
        icons = [option for option in options if isinstance(option, str) and option in ("help", "warn", "error")]
        kind = icons[0].upper() if icons else usual_icon
        current().console.out.write(f"\n{kind}:\t{title}\n" + "".join(f"\t{line}\n" for line in lines) + "\n")
        return 1.0

    return show, (
        f"{name}(message, title): print a message, or a cell of lines, under a title. No window opens.\n\n"
        f">> {name}('Saved', 'Result');\n{usual_icon}:...Result\n...Saved\n"
    )


define("msgbox", *_message_box("msgbox", "NONE", ""))
define("helpdlg", *_message_box("helpdlg", "HELP", "Help Dialog"))
define("warndlg", *_message_box("warndlg", "WARN", "Warning Dialog"))
define("errordlg", *_message_box("errordlg", "ERROR", "Error Dialog"))
