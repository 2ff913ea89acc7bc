from random import Random

import pytest

from sudoku_logic.generation.equivalence import shuffle
from sudoku_logic.grading import levels
from sudoku_logic.grading.human import grade
from tests.reference import reference
from tests.samples import CHAINS, CONTEST, CONTEST_SOLUTION, NETS, SINGLES, X_WING
from tests.support import GEOMETRIES, puzzle_of, random_puzzle


def test_levels_follow_the_techniques_needed():
    grades = [grade(puzzle_of(line)) for line in (CONTEST, X_WING, CHAINS, NETS)]
    assert [graded.level for graded in grades] == ["easy", "hard", "expert", "extreme"]
    assert [graded.extrapolated for graded in grades] == [False, True, True, True]
    assert [graded.minutes for graded in grades] == sorted(graded.minutes for graded in grades)


@pytest.mark.parametrize(
    ("score", "level"),
    [(0, "easy"), (1.999, "easy"), (2, "medium"), (7.999, "expert"), (10, "extreme")],
)
def test_each_level_is_two_points_of_the_score(score, level):
    assert levels.level(score) == level


@pytest.mark.parametrize("line", [CONTEST, SINGLES])
def test_shuffling_a_singles_puzzle_changes_nothing(line):
    puzzle = puzzle_of(line)
    assert {grade(shuffle(puzzle, Random(seed))).score for seed in range(5)} == {
        grade(puzzle).score
    }


def test_the_reasons_describe_the_solve():
    graded = grade(puzzle_of(X_WING))
    number, _grid, step = graded.bottleneck
    assert (number, step.technique.id, graded.moves_on_offer[number - 1]) == (22, "x-wing", 0)
    assert graded.factors == {
        "empty_cells": 52,
        "filled_by_elimination": 31,
        "hypotheses": 0,
        "scans": 12,
    }
    low, high = graded.minutes_range
    assert low < graded.minutes < high


def test_one_sweep_fills_cells_that_do_not_depend_on_each_other():
    assert grade(puzzle_of("." + CONTEST_SOLUTION[1:80] + ".")).factors["scans"] == 1


def test_a_full_grid_takes_no_time():
    graded = grade(puzzle_of(CONTEST_SOLUTION))
    assert (graded.level, graded.score, graded.minutes, graded.bottleneck) == ("easy", 0, 0, None)


@pytest.mark.parametrize("name", sorted(set(GEOMETRIES) - {"9x9"}))
def test_a_variant_gets_extrapolated_minutes(name):
    graded = grade(random_puzzle(GEOMETRIES[name], 0)[0])
    assert graded.extrapolated
    assert 0 < graded.score < 10


def test_puzzles_that_took_people_longer_score_higher():
    rows = [row.split(",") for row in reference("human/solve-times.csv").read_text().split()[1:301]]
    scores = [grade(puzzle_of(row[0])).score for row in sorted(rows, key=lambda row: float(row[1]))]
    assert sum(scores[-100:]) / 100 > sum(scores[:100]) / 100 + 1
