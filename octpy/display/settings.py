"""What `format` and its companion functions control."""

from __future__ import annotations


class Format:
    def __init__(self) -> None:
        self.fixed_point_format = False
        self.print_empty_dimensions = True
        self.print_struct_array_contents = False
        self.split_long_rows = True
        self.struct_levels_to_print = 2
        self.height, self.width = 24, 80
        self.rational_width = 0  # what `rats` asks for
        self.reset()

    def reset(self) -> None:
        """What a bare `format` restores."""
        self.name = "short"
        # One of: automatic, e, g, eng, bank, rat, hex, bit, native-hex, native-bit, +, free, none.
        self.notation = "automatic"
        self.output_precision = 5
        self.compact = False
        self.uppercase = False
        self.plus_characters = "+- "

    @property
    def gap(self) -> str:
        """The blank line that `format compact` leaves out."""
        return "" if self.compact else "\n"
