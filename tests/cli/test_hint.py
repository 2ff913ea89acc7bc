import json
import re

import pytest

from tests.cli.running import records, run
from tests.samples import CONTEST, CONTEST_SOLUTION, PUZZLES, X_WING

STUCK = ("hint", PUZZLES / "sudoku.in", "--position", PUZZLES / "stuck.txt")


def test_a_mistake_is_an_answer_with_its_reason():
    result = run(*STUCK)
    assert result.exit_code == 0
    assert result.stdout.startswith("The 4 at r9c7 is wrong.")
    assert result.stdout.endswith("r9c2 and r9c7 are both in row 9, so r9c7 cannot be 4.\n")
    (record,) = records(*STUCK)
    assert record["mistakes"] == [{"row": 9, "col": 7, "digit": 4, "kind": "wrong-digit"}]
    assert record["reasons"][0]["steps"][0]["placements"] == [{"row": 9, "col": 2, "digit": 4}]


def test_a_clash_is_named():
    text = run("hint", CONTEST, "--position", "537" + CONTEST[3:]).stdout
    assert text == "The 7 at r1c3 is wrong. It clashes with the 7 at r1c5 in row 1.\n"


@pytest.mark.parametrize("arguments", [STUCK, ("hint", CONTEST), ("hint", X_WING, "--all")])
@pytest.mark.parametrize("reveal", ["where", "technique"])
def test_a_nudge_leaks_no_cell_and_no_effect(arguments, reveal):
    (record,) = records(*arguments, "--reveal", reveal)
    del record["puzzle"]
    for shown in (str(record), run(*arguments, "--reveal", reveal).stdout):
        assert not re.search(r"r\d+c\d+|placements|eliminations|proof|'digit'|'row'", shown)
        assert bool(re.search(r"single|digits there", shown, re.I)) == (reveal == "technique")


def test_a_finished_grid_is_solved():
    (record,) = records("hint", CONTEST, "--position", CONTEST_SOLUTION)
    assert (record["status"], record["steps"]) == ("solved", [])


def test_all_lists_a_step_under_each_technique_that_finds_it():
    (record,) = records(
        "hint", "--all", "1234341221434.21", "--techniques", "counting,hidden-single"
    )
    assert {step["technique"] for step in record["steps"]} == {
        "full-house",
        "hidden-single",
        "naked-single",
    }


@pytest.mark.parametrize("slip", ["537", "531"])
@pytest.mark.parametrize("reveal", ["where", "technique", "step"])
def test_a_slip_in_a_grid_on_its_own_points_to_the_position_option(slip, reveal):
    result = run("hint", slip + CONTEST[3:], "--reveal", reveal)
    assert result.exit_code == 1
    assert "your grid with --position" in result.stderr
    assert ("r1c3" in result.stderr) == (reveal == "step")


@pytest.mark.parametrize(
    ("work", "digit", "kind"),
    [
        ({"entries": [0, 0, 1] + [0] * 78}, 1, "wrong-digit"),
        ({"candidates": [None, None, [1, 2]] + [None] * 78}, 4, "missing-candidate"),
    ],
)
def test_a_position_in_json_needs_no_givens(work, digit, kind):
    (record,) = records("hint", CONTEST, "--position", json.dumps(work))
    assert record["mistakes"] == [{"row": 1, "col": 3, "digit": digit, "kind": kind}]
