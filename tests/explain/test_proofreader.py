"""The proofreader catches planted falsehoods."""

import re

import pytest

from sudoku_logic.explain.steps import text
from tests.explain.proofreader.reader import proofread
from tests.explain.proofreader.scene import FalseSentenceError
from tests.techniques.sketches import first_step, sketch

POSITIONS = {
    "hidden-single": "r2c4=1 r3c7=1 r4c2=1 r7c3=1",
    "pointing": "4@b1:r1c12",
    "naked-pair": "r1c15:12",
    "finned-x-wing": "4@r1:r1c14 4@r5:r5c145",
    "w-wing": "r1c1,r5c5:12 1@r9:r9c15",
    "xy-chain": "r1c1:12 r1c5:23 r5c5:34 r5c9:14",
    "unique-rectangle": "r1c12,r4c1:12 r4c2:123",
    "hypothesis": "r1c1:12 r1c5:13 r5c5:34 r5c1:14",
}


def planted(technique):
    grid = sketch(POSITIONS[technique])
    step = first_step(technique, grid)
    proofread(grid, step)
    return grid, step, text(grid, step)


@pytest.mark.parametrize("technique", POSITIONS)
def test_any_one_figure_changed_is_caught(technique):
    grid, step, told = planted(technique)
    figures = list(re.finditer(r"\d", told))
    assert figures
    for figure in figures:
        wrong = "8" if figure[0] == "9" else "9"
        with pytest.raises(FalseSentenceError):
            proofread(grid, step, told[: figure.start()] + wrong + told[figure.end() :])


@pytest.mark.parametrize(
    ("true", "false", "complaint"),
    [
        ("top-left", "top-right", "false or unfounded"),
        ("r1c1 or r1c2", "r1c1 and r1c2", "no claim matches"),
        ("So ", "Look at r5c5. So ", "no claim matches"),
        ("Those cells are also in row 1, which has room for just one 4. ", "", "unfounded: So"),
        ("r1c4, ", "", "does not end with the step's effects"),
    ],
)
def test_other_faults_are_caught(true, false, complaint):
    grid, step, told = planted("pointing")
    assert true in told
    with pytest.raises(FalseSentenceError, match=complaint):
        proofread(grid, step, told.replace(true, false))


def test_a_sentence_that_was_true_a_moment_later_is_caught():
    _grid, step, told = planted("pointing")
    with pytest.raises(FalseSentenceError, match="fits only in"):
        proofread(sketch("4@b1:r1c123"), step, told)
