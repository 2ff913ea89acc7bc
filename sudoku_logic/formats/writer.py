"""Writes puzzles, and refuses a format that would lose a rule or a clue."""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module

from sudoku_logic.model.errors import UsageError
from sudoku_logic.model.geometry import standard
from sudoku_logic.model.language import _
from sudoku_logic.model.puzzle import ALPHABET, NO_CELL, Puzzle

WRITE_FORMATS = (
    "line",
    "grid",
    "json",
    "sdk",
    "pencilmarks",
    "sukaku",
    "opensudoku",
    "fpuzzles",
    "sudokupad",
)
_BY_VALUE = f".{ALPHABET}".encode().ljust(256)
OPENSUDOKU = ('<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n', "", "</opensudoku>\n")


def write(puzzle: Puzzle, format: str) -> str:
    """One puzzle as a whole text, without a final newline. It reads back as the same puzzle."""
    head, _between, tail = framing(format)
    return f"{head}{write_entry(puzzle, format)[0]}\n{tail}".removesuffix("\n")


def framing(format: str) -> tuple[str, str, str]:
    """What a file has before, between and after its entries, each of which ends its line."""
    if format == "opensudoku":
        return OPENSUDOKU
    return "", "\n" if format in ("grid", "sdk", "pencilmarks") else "", ""


def write_entry(puzzle: Puzzle, format: str) -> tuple[str, tuple[str, ...]]:
    """One puzzle of a collection, and notices of the player's work that the format leaves out."""
    if format not in WRITE_FORMATS:
        message = _("There is no output format {name}; choose from {names}.")
        raise UsageError(message.format(name=repr(format), names=", ".join(WRITE_FORMATS)))
    text = _text(puzzle, format)
    is_plain = puzzle == Puzzle(standard(9), puzzle.givens) if len(puzzle.givens) == 81 else False
    if format == "json" or is_plain:
        return text, ()
    from sudoku_logic.formats.losses import check_kept

    head, _between, tail = framing(format)
    return text, check_kept(puzzle, f"{head}{text}\n{tail}", format)


def grid_text(puzzle: Puzzle, values: Sequence[int]) -> str:
    """One line a row: one symbol a cell, `.` for a blank, and a space where there is no cell."""
    cols = puzzle.geometry.cols
    starts = range(0, len(values), cols)
    return "\n".join(_cells(puzzle, values, start, start + cols) for start in starts)


def line_text(puzzle: Puzzle, values: Sequence[int]) -> str:
    return _cells(puzzle, values, 0, len(values))


def _cells(puzzle: Puzzle, values: Sequence[int], start: int, end: int) -> str:
    geometry = puzzle.geometry
    signs = _signs(puzzle.symbols, geometry.size)
    if geometry.holes:
        values = [NO_CELL if cell in geometry.holes else values[cell] for cell in range(start, end)]
    else:
        values = values[start:end]
    is_spaced = not puzzle.symbols and geometry.size > len(ALPHABET)
    if not (is_spaced or geometry.holes or puzzle.symbols):
        # Several times as fast as the join, which counts in a batch of a million.
        return bytes(values).translate(_BY_VALUE).decode()
    return (" " if is_spaced else "").join([signs[value] for value in values])


@lru_cache(maxsize=8)
def _signs(symbols: str | None, size: int) -> tuple[str, ...]:
    """By value; the last is for NO_CELL, which is -1."""
    usual = ALPHABET if size <= len(ALPHABET) else map(str, range(1, size + 1))
    return (".", *(symbols or usual), " ")


def _text(puzzle: Puzzle, format: str) -> str:
    if format == "line":
        return line_text(puzzle, puzzle.givens)
    if format == "grid":
        return grid_text(puzzle, puzzle.givens)
    module = "json_text" if format == "json" else format
    text: str = import_module(f"sudoku_logic.formats.{module}").write(puzzle)
    return text
