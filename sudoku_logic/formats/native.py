"""The native JSON form of a puzzle."""

from typing import Any

from sudoku_logic.model.geometry import Cage, Geometry
from sudoku_logic.model.puzzle import NO_CELL, Puzzle


def from_native(data: dict[str, Any]) -> Puzzle:
    def by_cell(key: str) -> Any:
        lists = data.get(key)
        return lists and tuple(tuple(x) if isinstance(x, list) else x for x in lists)

    geometry = Geometry(
        data.get("size", 9),
        data.get("rows"),
        data.get("cols"),
        data.get("houses"),
        [Cage(tuple(cage["cells"]), cage.get("sum")) for cage in data.get("cages", ())],
        data.get("links", ()),
        data.get("grids", ()),
        by_cell("dims"),
        [cell for cell, given in enumerate(data["givens"]) if given == NO_CELL],
    )
    keys = ("givens", "allowed", "segments", "entries", "candidates")
    per_cell = {key: by_cell(key) for key in keys}
    return Puzzle(geometry, symbols=data.get("symbols"), id=data.get("id"), **per_cell)


def to_native(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle as JSON-ready data, with defaults left out."""
    geometry = puzzle.geometry
    data = {
        "id": puzzle.id,
        "size": geometry.size,
        "rows": None if geometry.rows == geometry.size else geometry.rows,
        "cols": None if geometry.cols == geometry.size else geometry.cols,
        "symbols": puzzle.symbols,
        "givens": puzzle.givens,
        "grids": geometry.grids,
        "dims": geometry.dims,
        "houses": None if geometry.has_default_houses else geometry.houses,
        "cages": [{"sum": cage.total, "cells": cage.cells} for cage in geometry.cages],
        "links": geometry.links,
        "allowed": puzzle.allowed,
        "segments": puzzle.segments,
        "entries": puzzle.entries,
        "candidates": puzzle.candidates,
    }
    return {key: _lists(value) for key, value in data.items() if value}


def _lists(value: Any) -> Any:
    """Tuples as lists, so that the data equals what JSON reads back."""
    if isinstance(value, dict):
        return {key: _lists(item) for key, item in value.items()}
    if not isinstance(value, tuple | list):
        return value
    return list(value) if value and type(value[0]) is int else [_lists(item) for item in value]
