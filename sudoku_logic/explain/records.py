"""Steps as the JSON data that scripts and the checker read."""

from collections.abc import Iterable
from typing import Any

from sudoku_logic.explain.steps import text, title
from sudoku_logic.model.advice import Mistake
from sudoku_logic.model.geometry import Geometry
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.step import Candidate, Step
from sudoku_logic.model.trace import Trace

Record = dict[str, Any]


def trace_fields(trace: Trace, explained: bool) -> Record:
    """What a record of `solve` has besides its version, status and puzzle."""
    steps = [step_record(grid, step, explained) for grid, step in trace.replay()]
    stop, values = trace.stop(), list(trace.final_grid().all_values())
    reached = {"message": str(stop), "position": values} if stop else {"solution": values}
    return reached | {"guesses": trace.guesses, "steps": steps}


def step_record(grid: Grid, step: Step, explained: bool) -> Record:
    """`grid` is the position before the step."""
    record: Record = {
        "technique": step.technique.id,
        "placements": candidate_records(grid.geometry, step.placements),
        "eliminations": candidate_records(grid.geometry, step.eliminations),
    }
    if inferences := step.inferences:
        record["inferences"] = inferences
    if explained:
        record |= {"name": title(step), "text": text(grid, step)}
        if proof := proof_record(grid, step):
            record["proof"] = proof
    return record


def proof_record(grid: Grid, step: Step) -> Record | None:
    technique = step.technique
    if technique.prove is None:
        return None
    assumptions = {"uniqueness": True} if technique.needs_uniqueness else {}
    return {**assumptions, "rules": technique.prove(grid, step)}


def candidate_records(geometry: Geometry, candidates: Iterable[Candidate]) -> list[Record]:
    return [
        {"row": cell // geometry.cols + 1, "col": cell % geometry.cols + 1, "digit": digit}
        for cell, digit in candidates
    ]


def mistake_record(geometry: Geometry, mistake: Mistake) -> Record:
    (place,) = candidate_records(geometry, [Candidate(mistake.cell, mistake.digit)])
    return place | {"kind": mistake.kind}
