"""Lays a player's digits and pencil marks over the puzzle that they belong to."""

from collections.abc import Sequence
from dataclasses import replace

from sudoku_logic.formats.layouts import LAYOUTS, layout
from sudoku_logic.formats.options import ReadOptions
from sudoku_logic.model.errors import UnreadableError
from sudoku_logic.model.language import _
from sudoku_logic.model.puzzle import Puzzle


def options_for(puzzle: Puzzle) -> ReadOptions:
    """How to read a position of this puzzle: on its board, in its symbols."""
    geometry = puzzle.geometry
    names = ["cube"] if geometry.dims and not geometry.holes else []
    names += [name for name, corners in LAYOUTS.items() if set(corners) == set(geometry.grids)]
    is_known = names and (geometry.dims or layout(names[0]).cols == geometry.cols)
    return ReadOptions(variants=tuple(names[:1]) if is_known else (), symbols=puzzle.symbols)


def laid_over(puzzle: Puzzle, position: Puzzle) -> Puzzle:
    """The position's digits become entries. It may leave out the clues, but not change them."""
    geometry, other = puzzle.geometry, position.geometry
    if (geometry.size, geometry.rows, geometry.cols) != (other.size, other.rows, other.cols):
        message = _("The position is {rows}x{cols}, but the puzzle is {height}x{width}.")
        raise UnreadableError(
            message.format(
                rows=other.rows, cols=other.cols, height=geometry.rows, width=geometry.cols
            )
        )
    entries = [0] * geometry.cell_count
    marks: list[tuple[int, ...] | None] = [None] * geometry.cell_count
    noted = position.candidates or position.allowed
    for cell in geometry.cells:
        clue = puzzle.givens[cell]
        digit = max(position.givens[cell], position.entries[cell] if position.entries else 0)
        if clue and digit not in (0, clue):
            message = _("The position has {digit} at {cell}, where the puzzle has the clue {clue}.")
            raise UnreadableError(
                message.format(
                    digit=puzzle.symbol(digit),
                    cell=geometry.cell_name(cell),
                    clue=puzzle.symbol(clue),
                )
            )
        if not clue:
            entries[cell] = digit
            marks[cell] = noted[cell] if noted and not digit else None
    return replace(
        puzzle,
        entries=tuple(entries) if any(entries) else None,
        candidates=tuple(marks) if any(mark is not None for mark in marks) else None,
    )


def played_through(puzzle: Puzzle, positions: Sequence[Puzzle]) -> Puzzle:
    """The puzzle under its pencil marks, with a grid of the digits placed so far before them."""
    *placed, marked = (laid_over(puzzle, position) for position in positions)
    if not placed:
        return marked
    # A lone digit among the marks is still a candidate, unless that grid has it.
    blank = (0,) * puzzle.geometry.cell_count
    entries, lone = placed[0].entries or blank, marked.entries or blank
    marks = tuple(
        None if entries[cell] else (lone[cell],) if lone[cell] else noted
        for cell, noted in enumerate(marked.candidates or (None,) * len(blank))
    )
    return replace(puzzle, entries=placed[0].entries, candidates=marks)
