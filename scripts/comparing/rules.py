"""The differences that docs/differences.md lists, each recognised by a small rule."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

from comparing.running import NO_ANSWER, SHOWN


class Difference(NamedTuple):
    kind: str
    code: str
    octave: str
    octpy: str

    def refused(self, pattern: str) -> bool:
        """Octave gives an error like this."""
        return self.octave.startswith("error: ") and bool(re.search(pattern, self.octave))

    def we_refuse(self, pattern: str) -> bool:
        return self.octpy.startswith("error: ") and bool(re.search(pattern, self.octpy))

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.code))

    def words(self) -> tuple[list[str], list[str]]:
        """The class, size and values on each side."""
        return self.octave.partition(SHOWN)[0].split(), self.octpy.partition(SHOWN)[0].split()


ARITHMETIC = ("binary", "update", "arithmetic", "function", "unary")
RULES: list[Callable[[Difference], bool]] = []
rule = RULES.append


def explain(difference: Difference) -> str | None:
    """The name of the rule that covers a difference. None covers a fault inside octpy."""
    if difference.octpy == NO_ANSWER or difference.we_refuse("internal error|invalid arguments"):
        return None
    return next((one.__name__.replace("_", " ") for one in RULES if one(difference)), None)


@rule
def octave_crashes(d: Difference) -> bool:
    return d.octave == NO_ANSWER


@rule
def last_bits(d: Difference) -> bool:
    theirs, ours = d.words()
    if theirs == ours or len(theirs) != len(ours) or d.kind not in ARITHMETIC:
        return False
    try:
        numbers = [(float(a), float(b)) for a, b in zip(theirs, ours) if a != b]
    except ValueError:
        return False
    scale = max((abs(float(word)) for word in theirs[2:] if word[-1].isdigit()), default=0)
    scale = max(scale, d.kind == "arithmetic")  # terms may cancel
    tolerance = {"double": 1e-11, "single": 1e-4}.get(theirs[0], 0)
    return all(math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance * scale) for a, b in numbers)


# Accepted where Octave refuses. If something else is wrong with the program, octpy reports that.


@rule
def text_and_logicals_are_numbers(d: Difference) -> bool:
    return d.refused(r"^error: \w+: (wrong type argument '(bool|\w*string)|argument must be numeric)")


@rule
def bounds_of_any_class(d: Difference) -> bool:
    return d.has(" : ") and d.refused("types found in range|_scalar_value")


@rule
def integer_matrix_products(d: Difference) -> bool:
    return d.refused(r"operator '\*' not implemented for (?=.*int\d+ matrix)'[\w ]*matrix' by '[\w ]*matrix'")


@rule
def logic_across_classes(d: Difference) -> bool:
    return d.refused(r"operator '([&|<>]|[<>=!]=)' not implemented for (?=.*int\d)('(u?int|float c|c)[^']*'( by )?){2}")


@rule
def broadcasting_everywhere(d: Difference) -> bool:
    is_diagonal = d.has(r"eye\(") and d.refused("operator [-+]: nonconformant") and not d.we_refuse("operator [-+]:")
    return is_diagonal or d.refused(r"^error: (operator )?\S+=: nonconformant")


@rule
def empty_values_are_passed_over(d: Difference) -> bool:
    if d.kind not in ("cat", "literal") or not d.has(r"struct|@sin|cell\(|{"):
        return False
    theirs, ours = d.words()
    both_empty = all("0" in words[1].split("x") for words in (theirs, ours))
    no_cells = not any(word == "cell" for word in (theirs[0], ours[0]))
    drops_one_side = d.has("struct|@") and no_cells and (theirs[0] != ours[0] or "{}" in d.code)
    has_empty = d.has(r"cell\(0|zeros\((0|1, 0)|\(1:0\)|{}|\[\]|''")
    return has_empty and (d.refused("") or both_empty or drops_one_side)


@rule
def beside_a_cell_any_size_is_one_element(d: Difference) -> bool:
    return d.kind == "literal" and d.has(r"^x = \[.*{") and d.refused("dimensions mismatch")


@rule
def a_struct_joins_a_cell(d: Difference) -> bool:
    return d.refused(r"cell_value\(\): wrong type argument '(scalar )?struct'")


@rule
def any_empty_array_becomes_a_container(d: Difference) -> bool:
    if d.refused(r"no conversion for assignment of '(scalar struct|struct|cell)'"):
        return d.has(r"^x = (\w*\(?\[\]|'')")
    return d.refused("invalid dot name") and d.has(r"^x = [^;]*(\(0, \d\)|\(1, 0\)|\(1:0\))[^;]*; x\.")


@rule
def end_of_nothing_is_zero(d: Difference) -> bool:
    if d.kind == "aliases":
        return d.has(r"t2 = t\(2\);.* t = t2;.* t\(2\)\.p[({][^=]*(end|:)[^=]* = ")
    if not d.has(r"[({][^=]*(end|:)[^=]* = "):
        return False
    accepted = d.refused("cs-list|cannot be indexed") and not d.we_refuse("")
    return accepted or d.refused("'end'|for END|dimension inquiry|has no member")


@rule
def a_scalar_grows_like_an_array(d: Difference) -> bool:
    return d.refused(r"assignment of '(u?int\d+ scalar|[\w ]*matrix)' to indexed '[\w ]*scalar'")


@rule
def colons_take_the_remaining_lengths(d: Difference) -> bool:
    return d.has(r"^x = [^;]*(\[\]|''|{})[^;]*; .*x\((?=.*:[,)]).*, .*, .*\) = b") and d.refused("=: nonconformant")


@rule
def a_colon_is_an_argument(d: Difference) -> bool:
    return d.refused("colon in function argument")


# Other results


@rule
def text_and_logicals_become_doubles(d: Difference) -> bool:
    theirs, ours = d.words()
    lost = theirs[0] in ("logical", "char") or d.refused("(bool|char)_(array_)?value|from NaN to")
    return d.kind in ("assign", "nested") and lost and ours[0] == "double"


@rule
def sums_in_64_bits_round_like_the_others(d: Difference) -> bool:
    is_sum = d.kind in ARITHMETIC and d.has("int64") and d.has(r" [-+]=? ") and d.has(r"\.5|NaN")
    return is_sum and not d.refused("") and d.words()[0][:2] == d.words()[1][:2]


@rule
def infinities_in_complex_numbers_and_systems(d: Difference) -> bool:
    theirs, ours = d.words()
    applies = "complex" in theirs + ours or (d.has(r" [/\\^]=? ") and d.has("NaN"))
    return (
        d.kind in ARITHMETIC and applies and theirs[:2] == ours[:2] and bool({"NaN", "Inf", "-Inf"} & {*theirs, *ours})
    )


@rule
def shown_as_diagonal_or_full(d: Difference) -> bool:
    theirs, ours = d.words()
    return theirs == ours and d.has(r"eye\(") and d.has(r"true|int8\(2\)|= 'a'; .*[/\\]")


@rule
def blank_lines_in_wide_integer_pages(d: Difference) -> bool:
    is_split = "int" in d.words()[0][0] and "ans(:,:," in d.octave and "Columns" in d.octave
    return is_split and d.octave.replace("\n\n\n", "\n\n") == d.octpy


@rule
def a_range_is_indexed_like_a_row(d: Difference) -> bool:
    theirs, ours = d.words()
    return d.has(r"^a = \([\d.:-]+\); x = a\(ones\(1, 1, 2\)\)") and theirs[2:] == ours[2:]


@rule
def empty_structs_keep_their_fields(d: Difference) -> bool:
    theirs, ours = (re.sub(r"(struct (0x\d+|\d+x0)) f ", r"\1 ", " ".join(words)) for words in d.words())
    return d.kind == "aliases" and d.has(r"= \[[a-z]") and d.has(r"struct\('f'") and theirs == ours


@rule
def deleting_from_nothing_gives_doubles(d: Difference) -> bool:
    theirs, ours = (" ".join(words) for words in d.words())
    return d.kind == "nested" and d.has(r"\) = '';") and theirs.replace("char 0x0", "double 0x0") == ours


@rule
def assigning_to_no_elements_with_three_subscripts(d: Difference) -> bool:
    if d.kind != "assign" or not d.has(r"; x\(.*, .*, .*\) = b"):
        return False
    no_elements = r"op[12] is (\d+x)*0[x,)]"
    return d.refused(no_elements) or d.we_refuse(no_elements) or (d.has(r"^x = \W\W;") and "0x0x0" in d.octave)


# Refused where Octave gives nonsense


@rule
def complex_does_not_join_text_or_integers(d: Difference) -> bool:
    return d.we_refuse("cannot concatenate complex")


@rule
def a_struct_or_handle_is_no_condition(d: Difference) -> bool:
    return d.has(r"&&|\|\|") and d.we_refuse("wrong type argument '((scalar )?struct|function handle)'")


@rule
def permutations_have_bounds(d: Difference) -> bool:
    return d.has(r"^a = eye\(2\)\(") and d.words()[0] == ["double", "1x1", "0"] and d.we_refuse("out of bound")


@rule
def pages_are_never_transposed(d: Difference) -> bool:
    return d.kind == "arithmetic" and d.has(r" \* ") and d.we_refuse("transpose not defined for N-D")


@rule
def a_target_is_exactly_one_element(d: Difference) -> bool:
    if d.kind != "nested":
        return False
    names_none = d.has(r"\((\[\]|false|1:0|2:end|zeros\(0, 2\))\)\.") and not d.refused("") and d.we_refuse("")
    names_one = d.refused("cs-list") and not d.we_refuse("")  # we would refuse any other number
    return names_none or names_one


@rule
def a_second_index_after_parentheses(d: Difference) -> bool:
    return d.kind == "nested" and d.has(r"(^|; )x[^=]*\)[({][^=]* = ")


# Refused by both, in other words


@rule
def garbled_messages(d: Difference) -> bool:
    pairs = [
        (r"^error: x-?\d[^:]*: subscripts", ": subscripts must be"),
        ("=: nonconformant", r"=: nonconformant.*op2 is \d+x\d+x"),
        ("octave_map::|octave_base_value::", ""),
        ("signum:", "sign:"),
        (r"null_\w+ cannot be indexed", "cannot be indexed"),
    ]
    if d.has(r"eye\("):
        pairs += [(r",_\): subscripts", r"\d\): subscripts"), ("index out of range", "out of bound")]
        pairs += [("operator [-+]: nonconformant", r"operator [-+]: nonconformant.* \d+x\d+x")]
        pairs += [(r"operator \*: nonconformant", r"operator [/\\]: nonconformant")]
    return any(d.refused(theirs) and d.we_refuse(ours) for theirs, ours in pairs)


@rule
def values_that_cannot_be_joined(d: Difference) -> bool:
    reasons = "concatenation operator not|field names mismatch"
    return d.kind in ("cat", "literal") and d.refused("") and d.we_refuse(reasons)


@rule
def a_list_is_no_target(d: Difference) -> bool:
    return d.refused("invalid dot name|cs-list") and d.we_refuse("invalid dot name|cs-list") and d.kind == "nested"


@rule
def left_division_is_division(d: Difference) -> bool:
    return d.refused(r"operator '\.\\'") and d.we_refuse(r"operator '\./'")


@rule
def usage_is_advice(d: Difference) -> bool:
    return d.refused("Correct usage is") and d.we_refuse("Invalid call to")


@rule
def the_first_of_several_faults(d: Difference) -> bool:
    """Each side objects to a different aspect of the program."""
    aspects = ["invalid dot name|cs-list", "subscripts must", "nonconformant|dimensions? mismatch|both matrices"]
    aspects += ["cannot be indexed", "index must be", "function handle type", "incompatible fields", "no conversion"]
    aspects += ["not implemented", "from NaN to", "out of bound"]
    theirs, ours = set(filter(d.refused, aspects)), set(filter(d.we_refuse, aspects))
    return bool(theirs and ours) and theirs != ours
