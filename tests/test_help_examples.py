"""Every built-in has help text, and the examples in it are true."""

import inspect
from collections import defaultdict

import pytest

from octpy.frontends.transcripts.checking import run_examples
from octpy.frontends.transcripts.examples import find_examples
from octpy.library.interactive.topics import TOPICS
from octpy.library.registry import find_builtin, modules_by_name
from octpy.values import from_unicode

NAMES_BY_MODULE = defaultdict(list)
for name, module in sorted(modules_by_name().items()):
    NAMES_BY_MODULE[module.removeprefix("octpy.library.")].append(name)


@pytest.mark.parametrize("module", sorted(NAMES_BY_MODULE))
def test_help_examples(module, tmp_path):
    problems = []
    names_by_text = {find_builtin(name).help_text: name for name in NAMES_BY_MODULE[module]}  # synonyms share theirs
    for number, (text, name) in enumerate(names_by_text.items()):
        examples = find_examples(from_unicode(inspect.cleandoc(text)).split("\n"))
        if not examples and not name.startswith("__"):
            problems.append(f"help {name} has no example\n")
        (folder := tmp_path / str(number)).mkdir()
        problems += [mismatch.describe(f"help {name}") for mismatch in run_examples(examples, str(folder))]
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


def test_examples_of_keywords_and_operators(tmp_path):
    examples = [example for text in TOPICS.values() for example in find_examples(text.split("\n"))]
    assert run_examples(examples, str(tmp_path)) == []
