"""Files as release 1 wrote them. They must open for ever, so never rewrite them."""

import json
from pathlib import Path

import sudoku_logic as sudoku

HERE = Path(__file__).parent


def test_the_puzzles_read_whole():
    stored = [json.loads(line) for line in (HERE / "puzzles-1.jsonl").read_text().splitlines()]
    puzzles = sudoku.read(HERE / "puzzles-1.jsonl")
    assert [json.loads(sudoku.write(puzzle, "json")) for puzzle in puzzles] == stored
    assert {key for puzzle in stored for key in puzzle} >= {
        *("size", "rows", "cols", "givens", "houses", "cages", "allowed", "segments", "links"),
        *("grids", "dims", "symbols", "id", "entries", "candidates"),
    }


def test_the_traces_verify_and_use_every_rule():
    text = (HERE / "traces-1.jsonl").read_text()
    verdicts = [sudoku.verify(json.loads(line)) for line in text.splitlines()]
    assert all(verdict.valid and verdict.solved for verdict in verdicts)
    for rule in ("follow", "combine", "suppose", "table", "sum", "deadly"):
        assert f'"rule":"{rule}"' in text
