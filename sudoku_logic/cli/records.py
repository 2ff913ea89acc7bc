"""One puzzle's result as a line of JSON or CSV."""

import csv
import json
from collections.abc import Sequence
from typing import Any

from sudoku_logic.formats.native import to_record
from sudoku_logic.formats.writer import line_text
from sudoku_logic.model.puzzle import Puzzle
from sudoku_logic.render.safe import spreadsheet_text


class _Echo:
    """`writerow` returns what its file's `write` returns: here, the line itself."""

    write = str


_csv = csv.writer(_Echo(), lineterminator="\n")


def json_line(puzzle: Puzzle | None, status: str, fields: dict[str, Any]) -> str:
    return json.dumps(to_record(puzzle, status, fields), separators=(",", ":")) + "\n"


def csv_line(
    puzzle: Puzzle | None, status: str, fields: dict[str, Any], columns: Sequence[str]
) -> str:
    cells = spreadsheet_text(line_text(puzzle, puzzle.givens)) if puzzle else ""
    name = spreadsheet_text(puzzle.id) if puzzle and puzzle.id else ""
    message = spreadsheet_text(fields["message"]) if "message" in fields else ""
    line: str = _csv.writerow([cells, status, *map(fields.get, columns), name, message])
    return line


def status_of(line: str, format: str) -> str:
    """The status in a line that this module wrote."""
    return str(json.loads(line)["status"] if format == "json" else next(csv.reader([line]))[1])
