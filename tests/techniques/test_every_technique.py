"""Every technique, on random positions of several geometries."""

from itertools import islice

import pytest

from sudoku_logic.engine.registry import registry
from sudoku_logic.explain.steps import wordings
from sudoku_logic.model.limits import MAX_INFERENCES
from tests.support import GEOMETRIES, assert_sound, position_of, random_positions


@pytest.mark.parametrize("technique", registry().values(), ids=registry())
def test_steps_agree_with_the_solution_and_the_checker(technique):
    for geometry in GEOMETRIES.values():
        for seed in range(2):
            for grid, solution in random_positions(geometry, seed):
                before = position_of(grid)
                for step in islice(technique.steps(grid), 4):
                    assert_sound(grid, step, solution)
                    assert step.inferences <= MAX_INFERENCES
                assert position_of(grid) == before


def test_every_technique_has_its_wording():
    assert registry().keys() <= wordings().keys()
