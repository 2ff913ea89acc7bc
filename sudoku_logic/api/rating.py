"""The fields of a rating."""

from typing import TYPE_CHECKING, Any

from sudoku_logic.explain.records import step_record
from sudoku_logic.grading.se.rating import SeRating

if TYPE_CHECKING:
    from sudoku_logic.grading.human import Grade

SCALES = ("human", "se", "both")


def se_fields(rating: SeRating) -> dict[str, Any]:
    """They are None where the Explainer's techniques do not finish the puzzle."""
    if not rating.finished:
        return {"se": None, "ep": None, "ed": None}
    return {"se": rating.er / 10, "ep": rating.ep / 10, "ed": rating.ed / 10}


def grade_fields(grade: "Grade") -> dict[str, Any]:
    return {
        "level": grade.level,
        "score": grade.score,
        "minutes": round(grade.minutes, 2),
        "extrapolated": grade.extrapolated,
        "hardest": grade.hardest and grade.hardest.id,
        "techniques": {technique.id: count for technique, count in grade.techniques.items()},
    }


def reason_fields(grade: "Grade") -> dict[str, Any]:
    bottleneck = None
    if grade.bottleneck:
        number, grid, step = grade.bottleneck
        bottleneck = {"step": number, **step_record(grid, step, explained=False)}
    return {
        "minutes_range": [round(bound, 2) for bound in grade.minutes_range],
        "factors": grade.factors,
        "bottleneck": bottleneck,
        "moves_on_offer": grade.moves_on_offer,
    }
