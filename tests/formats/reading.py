"""Short ways to read text in tests."""

import io

from sudoku_logic.formats.options import ReadOptions
from sudoku_logic.formats.reader import load, split
from sudoku_logic.model.errors import UnreadableError

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
ROWS = [LINE[start : start + 9] for start in range(0, 81, 9)]


def results(content, **options):
    """For each puzzle its reading, or the message that refuses it."""
    options = ReadOptions(**options)
    data = content.encode() if isinstance(content, str) else content
    found = []
    for source in split(io.BytesIO(data), "f", options):
        try:
            found.append(load(source, options))
        except UnreadableError as error:
            found.append(str(error))
    return found


def puzzles(content, **options):
    return [getattr(result, "puzzle", result) for result in results(content, **options)]


def one(content, **options):
    (puzzle,) = puzzles(content, **options)
    assert not isinstance(puzzle, str), puzzle
    return puzzle


def refusal(content, **options):
    (message,) = results(content, **options)
    assert isinstance(message, str)
    return message


def rows_of(line, between=""):
    return "\n".join(between.join(line[start : start + 9]) for start in range(0, 81, 9))
