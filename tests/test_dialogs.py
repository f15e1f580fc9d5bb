"""Menus read their answer from standard input."""

import io

import pytest

from octpy.runtime.console import Console
from octpy.session.engine import Engine

MENU = "Method?\n  [ 1] Euler\n  [ 2] Heun\n\nSelect a number: "


@pytest.mark.parametrize(("typed", "chosen"), [("2", 2), ("1.5", 1), ("7", 0), ("x", 0), ("", 0)])
def test_menu(typed, chosen, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed + "\n"))
    engine = Engine(Console(out := io.StringIO(), io.StringIO()))
    with engine.active():
        engine.run("k = menu('Method?', {'Euler', 'Heun'})")
    assert out.getvalue() == f"{MENU}k = {chosen}\n"
