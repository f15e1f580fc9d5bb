"""Tables as people and spreadsheets save them are read rightly, or the reader says what is wrong and where."""

import numpy as np
import pytest

from octpy import OctaveError, Session

NAN, INF = np.nan, np.inf
CLEAN = [[1, 2], [3, 4]]
READERS = ["load", "csvread", "dlmread", "importdata", "readmatrix"]
SAME_MATRIX = {
    "plain": b"1,2\n3,4\n",
    "no last line end": b"1,2\n3,4",
    "BOM": b"\xef\xbb\xbf1,2\n3,4\n",
    "CRLF": b"1,2\r\n3,4\r\n",
    "lone CR": b"1,2\r3,4\r",
    "blank rows": b"\n1,2\n\n  \n3,4\n\n",
    "rows of commas": b"1,2\n,\n3,4\n,\n",
    "trailing comma": b"1,2,\n3,4,\n",
    "padded": b" 1 , 2 \n 3 , 4 \n",
    "quoted": b'"1","2"\n"3","4"\n',
    "tabs": b"1\t2\n3\t4\n",
    "trailing tab": b"1\t2\t\n3\t4\t\n",
    "semicolons": b"1;2\n3;4\n",
    "blanks": b"  1   2\n  3   4\n",
}
HEADERS = ["x,y\n", "Run 7 results\nx,y\n", '"x, m","y"\n', "% hi\n", "Größe,温度\n", "2020-01-05\nx,y\n"]


@pytest.fixture
def read(tmp_path):
    session = Session(tmp_path)

    def read(contents, call, arguments=""):
        (tmp_path / "t.csv").write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        if call == "textscan":
            session.eval(f"f = fopen('t.csv'); c = textscan(f, '%f %f', 'Delimiter', {arguments}); fclose(f);")
            session.eval("x = [c{1}(1:numel(c{2}), :), c{2}];")
        else:
            session.eval(f"x = {call}('t.csv'{arguments}); if isstruct(x), x = x.data; end")
        return session["x"]

    with session:
        yield read


def assert_same(actual, expected):
    np.testing.assert_array_equal(np.atleast_2d(actual), np.array(expected, float), strict=True)


@pytest.mark.parametrize("reader", [*READERS, "textscan"])
def test_variations_give_the_clean_matrix(read, reader, capsys):
    for name, contents in SAME_MATRIX.items():
        delimiter = next((f"'{d}'" for d in ",;\t" if d.encode() in contents), "' '") * (reader == "textscan")
        assert read(contents, reader, delimiter).tolist() == CLEAN, name
        assert capsys.readouterr().err == "", name


@pytest.mark.parametrize("reader", READERS)
def test_a_long_table_saved_again_in_every_way(read, reader):
    numbers = np.random.default_rng(1).normal(size=(600, 3)).round(4)
    for delimiter, point, quote, end, encoding in [
        (",", ".", "", "\n", "utf-8"),
        (",", ".", '"', ",\r\n", "utf-8-sig"),
        (";", ",", "", "\r\n", "cp1252"),
        ("\t", ",", "", "\r", "mac-roman"),
        ("\t", ".", "", "\r\n", "utf-16"),
        ("   ", ".", "", " \n\n", "ascii"),
    ]:
        rows = (delimiter.join(f"{quote}{x}{quote}".replace(".", point) for x in row) for row in numbers.tolist())
        assert_same(read((end.join(rows) + end).encode(encoding), reader), numbers)


@pytest.mark.parametrize("header", HEADERS)
@pytest.mark.parametrize("reader", ["load", "readmatrix", "importdata"])
def test_a_header_is_skipped(read, reader, header):
    assert_same(read(header + "1,2\n3,4\n", reader), CLEAN)


@pytest.mark.parametrize("header", HEADERS)
@pytest.mark.parametrize("reader", ["csvread", "dlmread"])
def test_a_header_stays_as_zeros_with_a_warning(read, reader, header, capsys):
    lines = header.splitlines()
    assert_same(read(header + "1,2\n3,4\n", reader), [[0, 0]] * len(lines) + CLEAN)
    assert f"line 1 is text, '{lines[0]}'" in capsys.readouterr().err
    assert_same(read(header + "1,2\n3,4\n", reader, ", ','" * (reader == "dlmread") + f", {len(lines)}, 0"), CLEAN)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("header", HEADERS)
def test_textscan_says_that_a_header_stopped_it(read, header, capsys):
    assert read(header + "1,2\n3,4\n", "textscan", "','").size == 0
    assert f"stopped on line 1 at '{header.splitlines()[0]}'" in capsys.readouterr().err


@pytest.mark.parametrize("reader", READERS)
def test_decimal_commas(read, reader):
    assert_same(read("1,5;2,5\n", reader), [[1.5, 2.5]])
    assert_same(read('"1,5","2"\n"3","4,25"\n', reader), [[1.5, 2], [3, 4.25]])
    for unclear in ('7,8\n"1,234",2\n', "7;8.5\n1,5;2\n", "\n1,5 2,5\n"):
        with pytest.raises(OctaveError, match="line 2 has '1,.*decimal comma"):
            read(unclear, reader)


@pytest.mark.parametrize("reader", READERS)
def test_thousands_that_can_be_read_in_one_way_only(read, reader):
    for number, delimiter in [("1.234,5", ";"), ("1 234,5", ";"), ("1,234.5", "\t"), ('"1,234.5"', ",")]:
        assert_same(read(f"{number}{delimiter}2\n" * 2, reader), [[1234.5, 2]] * 2)
    for unclear in ("1.234,5;1.234\n", "1,234.5;1,5\n"):
        with pytest.raises(OctaveError, match="line 1 has .*decimal comma"):
            read(unclear, reader)


@pytest.mark.parametrize("reader", READERS)
def test_a_no_break_space_beside_a_number(read, reader):
    assert_same(read("1,2\u00a0\n3,4\n", reader), CLEAN)


def test_a_file_without_numbers_shows_its_first_field(read, capsys):
    read("1，2\n3，4\n", "readmatrix")
    assert "line 1, column 1 is '1，2'" in capsys.readouterr().err
    with pytest.raises(OctaveError) as caught:
        read("1，2\n3，4\n", "load")
    assert "line 1, column 1 is '1，2'" in caught.value.advice


def test_times_are_not_split_in_silence(read, capsys):
    assert_same(read("10:30\n11:45\n", "dlmread"), [[10, 30], [11, 45]])
    assert "'10:30' may be a time" in capsys.readouterr().err


def test_a_unit_is_not_a_month(read):
    assert_same(read("1,12 marks\n2,12 March\n", "csvread"), [[1, 12], [2, 0]])


def test_textscan_says_that_a_decimal_comma_stopped_it(read, capsys):
    read("1,5;2,5\n", "textscan", "';'")
    assert "stopped on line 1 at ',5;2,5'" in capsys.readouterr().err


@pytest.mark.parametrize("reader", [*READERS, "textscan"])
def test_utf16_without_a_mark_is_named(read, reader):
    with pytest.raises(OctaveError, match="line 1 .*UTF-16"):
        read("1,2\n3,4\n".encode("utf-16-le"), reader, "','" * (reader == "textscan"))


@pytest.mark.parametrize("reader", [*READERS, "textscan"])
def test_ragged_rows_are_refused_with_the_line(read, reader):
    with pytest.raises(OctaveError, match="rows differ in length.* line 2 "):
        read("1,2\n3\n4,5\n6,7\n", reader, "','" * (reader == "textscan"))


def test_short_rows_are_padded_where_fields_are_empty_too(read):
    assert_same(read("1,,3\n4,5\n", "csvread"), [[1, 0, 3], [4, 5, 0]])


def test_ragged_rows_are_padded_on_request(read):
    assert_same(read("1,2\n3\n", "dlmread", ", 'emptyvalue', NaN"), [[1, 2], [3, NAN]])


@pytest.mark.parametrize("reader", [*READERS, "textscan"])
def test_numbers_that_are_not_finite(read, reader):
    numbers = read("NaN,NA\nInf,nan\n-inf,Infinity\n", reader, "','" * (reader == "textscan"))
    assert_same(numbers, [[NAN, NAN], [INF, NAN], [-INF, INF]])


@pytest.mark.parametrize("field", ["N/A", "#N/A", "null", "setosa", "2020-01-05", "5-Jan", "10:30", "1.2.3", "−4", ""])
def test_a_field_that_is_no_number(read, field, capsys):
    contents = f"1,2,3\n4,{field},6\n"
    place = "line 2, column 2 is " + (f"'{field}'" if field else "empty")
    with pytest.raises(OctaveError, match=place):
        read(contents, "load")
    for reader in ("csvread", "dlmread"):
        assert_same(read(contents, reader), [[1, 2, 3], [4, 0, 6]])
        assert place in capsys.readouterr().err
    for reader in ("readmatrix", "importdata"):
        assert_same(read(contents, reader), [[1, 2, 3], [4, NAN, 6]])


@pytest.mark.parametrize("field", ["N/A", "2020-01-05"])
def test_textscan_says_where_text_stopped_it(read, field, capsys):
    assert_same(read(f"1,2\n{field},4\n", "textscan", "','"), [[1, 2]])
    assert f"stopped on line 2 at '{field},4'" in capsys.readouterr().err


def test_a_column_of_dates_or_names(read, capsys):
    assert_same(read("2020-01-05,2\n", "csvread"), [[0, 2]])
    assert_same(read('"Doe, Jo",2\n"two\nlines",4\n', "csvread"), [[0, 2], [0, 4]])
    capsys.readouterr()
    assert_same(read("ann,2\nbo,4\n", "csvread", ", 0, 1"), [[2], [4]])
    assert capsys.readouterr().err == ""
    with pytest.raises(OctaveError, match="line 1, column 1 is '2020-01-05'"):
        read("2020-01-05,2\n", "load")


def test_an_empty_column_is_never_dropped_in_silence(read, capsys):
    with pytest.raises(OctaveError, match="line 1, column 2 is empty"):
        read("1,,2\n3,,4\n", "load")
    assert_same(read("1\t\t2\n3\t\t4\n", "load"), CLEAN)
    assert "column 2 is empty" in capsys.readouterr().err
    assert_same(read("1\t\t3\n\t5\t6\n", "readmatrix"), [[1, NAN, 3], [NAN, 5, 6]])


def test_tabs_that_line_columns_up(read):
    assert_same(read("1\t\t2\n3.0000000\t4\n", "load"), CLEAN)


@pytest.mark.parametrize("first", ["1O,2O", "$1,$2", "1.2.3,4.5.6", "N/A,N/A"])
def test_a_spoilt_first_row_is_not_taken_for_a_header(read, first):
    with pytest.raises(OctaveError, match="line 1, column 1"):
        read(first + "\n3,4\n", "load")


@pytest.mark.parametrize("reader", READERS)
def test_a_stray_quote_swallows_no_rows(read, reader):
    with pytest.raises(OctaveError, match="line 2 has a quote"):
        read('1,2\n3,"4\n5,6\n7,8\n', reader)


def test_readmatrix_options(read):
    assert_same(read("9,9\n1|2\n3|4\n", "readmatrix", ", 'NumHeaderLines', 1, 'Delimiter', 'Bar'"), CLEAN)
    assert_same(read("a,b,c\n0,1,2\n0,3,4\ntotal\n", "readmatrix", ", 'Range', 'B2:C3'"), CLEAN)


def test_writematrix_loses_nothing(tmp_path):
    session = Session(tmp_path)
    session.eval("x = [0.1+0.2, 100, -1e300; NaN, -Inf, 1-2i]; writematrix(real(x), 'a.csv'); writematrix(x, 'b.csv')")
    assert (tmp_path / "a.csv").read_text() == "0.30000000000000004,100,-1e+300\nNaN,-Inf,1\n"
    assert session.capture("disp(isequaln(readmatrix('b.csv'), x))") == "1\n"
