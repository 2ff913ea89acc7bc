"""Records of real solves, to check and to spoil."""

import json
from functools import cache

from sudoku_logic.engine.registry import ladder
from sudoku_logic.engine.solver import solve
from sudoku_logic.explain.records import step_record
from sudoku_logic.formats.native import to_native
from tests.caged import caged_puzzle


def record_of(puzzle, techniques=None):
    trace = solve(puzzle, techniques or ladder())
    record = {"version": 1, "status": trace.status, "puzzle": to_native(puzzle)}
    record["steps"] = [step_record(grid, step, explained=True) for grid, step in trace.replay()]
    record["solution" if trace.status == "solved" else "position"] = trace.final_grid().all_values()
    return json.loads(json.dumps(record | {"guesses": trace.guesses}))


@cache
def _killer_text(seed):
    return json.dumps(record_of(caged_puzzle("6x6", seed, untidy=True)[0]))


def killer_record(seed=0):
    """A fresh copy of the record of a 6x6 puzzle with cages and links."""
    return json.loads(_killer_text(seed))
