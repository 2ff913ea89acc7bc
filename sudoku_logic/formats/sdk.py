"""SadMan's .sdk with sections: `[Puzzle]`, then perhaps `[State]` and `[PencilMarks]`."""

import re
from collections.abc import Generator
from dataclasses import replace
from itertools import islice

from sudoku_logic.formats.options import ReadOptions
from sudoku_logic.formats.position import laid_over
from sudoku_logic.formats.reader import load, split_text
from sudoku_logic.formats.source import Line, Lines, Reading, Source
from sudoku_logic.formats.writer import grid_text
from sudoku_logic.model.errors import UnreadableError
from sudoku_logic.model.language import _
from sudoku_logic.model.puzzle import Puzzle

MAX_LINES = 500


def cut(name: str, first: Line, lines: Lines) -> Generator[Source, None, Line | None]:
    body, following = [first[1]], None
    for number, line in islice(lines, MAX_LINES):
        if line.strip().lower() == "[puzzle]":
            following = number, line
            break
        body.append(line)
    yield Source(name, first[0], "sdk", "\n".join(body))
    return following


def read(text: str, options: ReadOptions) -> Reading:
    parts = re.split(r"\[(/?[A-Za-z]{1,20})\]", text)
    sections = {name.lower(): body for name, body in zip(parts[1::2], parts[2::2], strict=True)}
    puzzle = _grid(sections.get("puzzle", ""), "[Puzzle]", options)
    if sections.get("state", "").strip():
        puzzle = laid_over(puzzle, _grid(sections["state"], "[State]", options))
    if sections.get("pencilmarks", "").strip():
        puzzle = replace(puzzle, candidates=_marks(sections["pencilmarks"], puzzle.geometry.size))
    return Reading(puzzle)


def write(puzzle: Puzzle) -> str:
    clues = grid_text(puzzle, puzzle.givens)
    if not puzzle.is_started:
        return clues
    state = grid_text(puzzle, list(map(max, puzzle.givens, puzzle.entries or puzzle.givens)))
    lines = ["[Puzzle]", clues, "[State]", state]
    if puzzle.candidates and puzzle.geometry.size <= 9:
        cells = ["".join(map(str, marks or ())) for marks in puzzle.candidates]
        cols = puzzle.geometry.cols
        lines.append("[PencilMarks]")
        lines += [",".join(cells[at : at + cols]) for at in range(0, len(cells), cols)]
    return "\n".join(lines)


def _grid(text: str, section: str, options: ReadOptions) -> Puzzle:
    first, *others = split_text(text, section, options)
    if others or first.format == "sdk":
        raise UnreadableError(_("{section} must hold one grid.").format(section=section))
    return load(first._replace(line=0), ReadOptions(symbols=options.symbols)).puzzle


def _marks(text: str, size: int) -> tuple[tuple[int, ...] | None, ...]:
    delimiter = max(",;\t", key=text.count)
    rows = [line.split(delimiter) for line in text.split("\n") if delimiter in line]
    cells = [cell.strip() for row in rows if not row[0].startswith("#") for cell in row]
    if len(cells) != size * size or not all(re.fullmatch("[1-9]{0,9}", cell) for cell in cells):
        message = _("[PencilMarks] needs {size} rows of {size} lists of digits, between commas.")
        raise UnreadableError(message.format(size=size))
    return tuple(tuple(sorted(set(map(int, cell)))) or None for cell in cells)
