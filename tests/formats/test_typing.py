"""One puzzle, as people type and save it."""

import io
import json
from itertools import islice, product

import pytest

from sudoku_logic.formats.reader import split
from sudoku_logic.formats.variants import geometry_for
from tests.formats.reading import LINE, ROWS, SOLUTION, one, puzzles, refusal, rows_of
from tests.support import puzzle_of

CLASSIC = puzzle_of(LINE)
GRID = rows_of(LINE)
SHEET = rows_of(LINE, ",").replace(".", "")
# Its first and fifth rows and its first column are empty.
SPARSE = "." * 9 + "".join("." + row[1:] if n != 3 else "." * 9 for n, row in enumerate(ROWS[1:]))


def boxed(line, blank=".", frame="|", border="+-------+-------+-------+"):
    lines = []
    for start in range(0, 81, 9):
        boxes = (" ".join(line[at : at + 3]) for at in range(start, start + 9, 3))
        lines += [border] * (start % 27 == 0) + [f"{frame} {' | '.join(boxes)} {frame}"]
    return "\n".join(row.replace(".", blank) for row in [*lines, border])


def typings(line):
    yield line
    yield " ".join(line[start : start + 9] for start in range(0, 81, 9))
    yield from (between.join(line) for between in " ,;\t")
    yield from (rows_of(line, between) for between in ("", " ", "\t", ";", ", ", "\u00a0"))
    yield rows_of(line).replace("\n", "\n\n")
    yield boxed(line, line[0] if line[0] in "0._*xX-" else ".")


@pytest.mark.parametrize("blank", "0._*xX-")
@pytest.mark.parametrize("line", [LINE, SPARSE])
def test_blanks_and_separators(line, blank):
    for text in typings(line.replace(".", blank)):
        assert puzzles(text) == [puzzle_of(line)], text


@pytest.mark.parametrize(
    "wrapping",
    [
        "[code]{}[/code]",
        "```\n{}\n```\n",
        "\n\n{}\n\n\n",
        "Sudoku 123\n{}",
        "Grid 01\n{}",
        "WEDNESDAY\n=========\n{}",
        "Puzzle\n{}",
        "Puzzle, by Ann, 3 stars\n{}",
        "No. 1000\n\n{}",
        "25.12.2026\n{}",
        "1000\n{}",
        "--- EASY ---\n{}",
        "The Saturday puzzle, from page 12 of the paper of 3 March 2024\n{}",
        "From https://example.org/sudoku\n{}\nDifficulty: hard",
    ],
)
def test_titles_and_tags(wrapping):
    for text in (LINE, GRID, boxed(LINE), boxed(LINE, " "), SHEET, rows_of(LINE, " ")):
        assert puzzles(wrapping.format(text)) == [CLASSIC], text


@pytest.mark.parametrize(
    ("encoding", "end"), list(product(["utf-8-sig", "utf-16"], ["\n", "\r\n", "\r"]))
)
def test_encodings_and_line_ends(encoding, end):
    assert one(GRID.replace("\n", end).encode(encoding)) == CLASSIC


@pytest.mark.parametrize(
    "text",
    [
        boxed(LINE, " ", frame=""),
        boxed(LINE, " ", border="├───────┼───────┼───────┤").replace("|", "│"),
        "\n".join(f"| {' | '.join(row)} |".replace(".", " ") for row in ROWS),
        str([[int(cell) for cell in row.replace(".", "0")] for row in ROWS]),
        "[\n" + ",\n".join(str(list(row)) for row in ROWS) + "\n]",
        "1 2 3 4 5 6 7 8 9\n" + rows_of(LINE, " "),
        "  1 2 3 4 5 6 7 8 9\n" + "\n".join(map("{} {}".format, "ABCDEFGHI", map(" ".join, ROWS))),
        "A,B,C,D,E,F,G,H,I\n" + SHEET,
        "Monday,,,,,,,,\n,,,,,,,,\n" + SHEET + "\n,,,,,,,,",
        "\n".join(f",{row}," for row in SHEET.split("\n")),
        SHEET.replace(",", "\t"),
        GRID.replace("5", "\uff15"),
        json.dumps({"givens": list(map(float, CLASSIC.givens))}),
        f"0a1b2c3d4e5f {LINE}  2.3",
        f"{LINE},{SOLUTION}",
        f"solution;puzzle\n{SOLUTION};'{LINE}",
        f"{GRID}\n\n{rows_of(SOLUTION)}\n",
    ],
)
def test_other_shapes(text):
    assert puzzles(text) == [CLASSIC]


def test_a_spreadsheet_keeps_its_empty_rows():
    sheet = rows_of(SPARSE, ";").replace(".", "")
    assert one(sheet) == puzzle_of(SPARSE)
    assert puzzles(f"{sheet}\n;;;;;;;;\n{sheet}") == [puzzle_of(SPARSE)] * 2


@pytest.mark.parametrize("between", ["\n", "\n\n", "\nGrid 02\n"])
def test_collections_of_grids(between):
    grids = [GRID, rows_of(SPARSE), rows_of(LINE[::-1])]
    assert puzzles(between.join(grids)) == [puzzle_of(grid) for grid in grids]


def test_small_puzzles_one_a_line():
    lines = ["1..4.4..2..3.3..", "..3.1.5.6.......2.4....5..6...1...3.", "4..1.1..2..3.3.."]
    assert puzzles("\n".join(lines)) == [puzzle_of(line) for line in lines]
    assert puzzles(f"{lines[0]}\n" * 40) == [puzzle_of(lines[0])] * 40


def test_the_boxes_are_those_drawn():
    text = "\n".join([". 1 | . . | 2 ."] + [". . | . . | . ."] * 5)
    assert one(text).geometry == geometry_for(boxes=[(3, 2)])


def test_letters_in_either_case():
    letters = LINE.translate(str.maketrans("123456789", "ACDEINOTX"))
    for text in (letters, rows_of(letters.lower()), "Wordoku\n" + rows_of(letters, " ")):
        assert (one(text).givens, one(text).symbols) == (CLASSIC.givens, "ACDEINOTX")
    assert "--symbols" in refusal(letters.replace("X", "."))
    assert one(letters.replace("X", "."), symbols="TACDEINOX").givens[:2] == (6, 4)


@pytest.mark.parametrize("bad", [LINE[:80], LINE[:30], LINE[:-1] + "Q", "not a puzzle", "{broken"])
def test_a_bad_line_leaves_the_others(bad):
    first, message, last = puzzles(f"{LINE}\n{bad}\n{LINE}\n")
    assert first == last == CLASSIC
    assert message.startswith("f, line 2: ")


def test_a_grid_that_lacks_a_row_leaves_the_others():
    message, puzzle = puzzles("\n".join(ROWS[:8]) + f"\n\n{GRID}")
    assert (message, puzzle) == ("f, line 1: The grid has 8 rows of 9 cells; it needs 9.", CLASSIC)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GRID.replace("8...6...3", "8...6..3"), "line 4: Row 4 has 8 cells"),
        (GRID.replace("195", "1O5"), "r2c5 holds 'O'"),
        (f"{GRID}\n{ROWS[0]}", "10 rows"),
        (LINE[:80], "80 cells"),
        (SHEET.replace(",9,8", ",9 or 4,8"), "r3c2 holds"),
        ("", "no puzzle"),
        (bytes(range(256)) * 9, "not text"),
        (GRID.encode("utf-16-le"), "--encoding"),
        (rows_of(LINE, "\u00a0").encode("cp1252"), "--encoding"),
        ("quizzes,solutions\n5.3007E+80,5.34679E+80", "spreadsheet"),
    ],
)
def test_refusals_name_the_cause(content, cause):
    assert cause in refusal(content)


def test_a_named_encoding():
    assert one(rows_of(LINE, "\u00a0").encode("cp1252"), encoding="windows-1252") == CLASSIC


def test_puzzles_come_as_they_arrive():
    class Pipe(io.BytesIO):
        def read1(self, size):
            assert self.tell() < 3 * 82, "read ahead of what was asked for"
            return self.readline()

    sources = islice(split(Pipe(f"{LINE}\n".encode() * 9), "pipe"), 3)
    assert [source.where for source in sources] == [f"pipe, line {n}" for n in (1, 2, 3)]
