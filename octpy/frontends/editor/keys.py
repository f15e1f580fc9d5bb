"""What Enter, Tab and pasting do."""

from __future__ import annotations

import re

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.enums import DEFAULT_BUFFER
from prompt_toolkit.filters import has_focus, has_selection
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from octpy.frontends.scanning import open_calls
from octpy.frontends.transcripts.examples import find_examples
from octpy.library.interactive.prompt import is_unfinished, open_blocks
from octpy.values import from_unicode, to_unicode

INDENT = "  "
CLOSING_WORD = re.compile(r"\s*(?:end\w*|until|else|elseif|case|otherwise|catch|unwind_protect_cleanup)\b(?!\s*=)")
OCTAVE_PROMPT = re.compile(r"(?m)^octave(?:\.exe)?:\d+> ")


def without_prompts(text: str) -> str:
    """The commands of a transcript, less its prompts and output. Other text stays as it is."""
    transcript = OCTAVE_PROMPT.sub(">> ", text)
    if not transcript.lstrip().startswith(">> "):
        return text
    return to_unicode("\n".join(example.code for example in find_examples(from_unicode(transcript).split("\n"))))


def indentation_after(code: str) -> str:
    return INDENT * (open_blocks(from_unicode(code)) + bool(open_calls(code)))


def _align_closing_word(buffer: Buffer) -> None:
    """Move a line such as `end` or `else` out to the word that opened its block."""
    line = buffer.document.current_line_before_cursor
    above = buffer.document.text_before_cursor.removesuffix(line)
    if above and CLOSING_WORD.match(line) and not open_calls(above):
        buffer.delete_before_cursor(len(line))
        buffer.insert_text(indentation_after(above)[len(INDENT) :] + line.lstrip())


def key_bindings() -> KeyBindings:
    keys = KeyBindings()
    editing = has_focus(DEFAULT_BUFFER) & ~has_selection

    @keys.add("enter", filter=editing)
    def run_or_continue(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.complete_state and buffer.complete_state.current_completion:
            buffer.complete_state = None
            return
        _align_closing_word(buffer)
        document = buffer.document
        is_inside_block = not document.on_last_line and document.text_after_cursor.strip()
        if is_inside_block or is_unfinished(from_unicode(without_prompts(document.text))):
            buffer.insert_text("\n" + indentation_after(document.text_before_cursor))
        else:
            buffer.validate_and_handle()

    @keys.add("tab", filter=editing)
    def complete_or_indent(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.complete_state:
            buffer.complete_next()
        elif buffer.document.current_line_before_cursor.strip():
            buffer.start_completion(insert_common_part=True)
        else:
            buffer.insert_text(INDENT)

    @keys.add(Keys.BracketedPaste, filter=editing)
    def paste(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text(without_prompts(re.sub(r"\r\n?", "\n", event.data)))

    return keys
