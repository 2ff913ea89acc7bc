import pytest

from sudoku_logic.engine.registry import registry
from tests.support import effects as effects_of
from tests.support import found, grid_of
from tests.techniques.sketches import sketch, spelled_out, titled, told

SKYSCRAPER = "4@r1:r1c14 4@r5:r5c15"
KITE = "4@r1:r1c27 4@c1:r27c1"
TURBOT = "4@r1:r1c17 4@b4:r4c1,r5c2"

# The technique, the title, a position, the effects, and a near miss.
CASES = [
    ("skyscraper", "Skyscraper", SKYSCRAPER, "r23c5,r46c4-4", "4@r1:r1c14 4@r5:r5c25"),
    ("skyscraper", "Skyscraper", SKYSCRAPER, "r23c5,r46c4-4", KITE),
    ("two-string-kite", "Two-String Kite", KITE, "r7c7-4", "4@r1:r1c27 4@c1:r47c1"),
    ("two-string-kite", "Two-String Kite", KITE, "r7c7-4", SKYSCRAPER),
    ("turbot-fish", "Turbot Fish", TURBOT, "r5c7-4", "4@r1:r1c17 4@b4:r4c1,r56c2"),
    ("turbot-fish", "Two-String Kite", KITE, "r7c7-4", "4@r1:r1c278 4@c1:r27c1"),
    (
        "empty-rectangle",
        "Empty Rectangle",
        "4@b1:r2c123,r13c2 4@c5:r27c5",
        "r7c2-4",
        "4@b1:r2c123,r13c2,r1c1 4@c5:r27c5",
    ),
    ("simple-coloring", "Colour trap", f"{KITE} 4@b1:r1c2,r2c1", "r7c7-4", KITE),
    (
        "multi-coloring",
        "Multi-colouring",
        SKYSCRAPER,
        "r23c5,r46c4-4",
        "4@r1:r1c14 4@r5:r5c25",
    ),
    ("template", "Template", KITE, "r7c7-4", "4@r1:r1c27 4@c1:r47c1"),
]


@pytest.mark.parametrize(("technique", "title", "position", "effects", "near_miss"), CASES)
def test_pattern_and_near_miss(technique, title, position, effects, near_miss):
    assert titled(technique, sketch(position)) == {(title, spelled_out(effects))}
    assert not found(technique, sketch(near_miss))


def test_an_x_wing_is_no_skyscraper():
    assert not found("skyscraper", sketch("4@r1:r1c14 4@r5:r5c14"))


def test_a_colour_that_sees_itself_is_false():
    grid = sketch("4@r1:r1c14 4@c4:r15c4 4@r5:r5c24 4@c2:r25c2")
    assert ("Colour wrap", spelled_out("r1c1,r2c2,r5c4-4")) in titled("simple-coloring", grid)
    assert "r1c1 and r2c2 have colour A and see each other" in told("simple-coloring", grid)


def test_a_colour_that_sees_both_colours_of_another_cluster_is_false():
    assert not found("multi-coloring", sketch("4@r1:r1c14 4@c4:r15c4"))
    grid = sketch("4@r1:r1c14 4@c4:r15c4 4@b4:r4c1,r5c2")
    assert spelled_out("r1c1,r5c4-4") in found("multi-coloring", grid)


def test_templates_of_one_digit_come_before_those_that_lean_on_others():
    grid = grid_of(
        "2...891344.91362.7.3..24..96..37.49.74389.....9546.7.39746583123..917.4.51.24397.",
        "r3c3-6 r4c6-2",
    )
    steps = list(registry()["template"].steps(grid))
    leans = {effects_of(grid, s): "settled first" in s.pattern.candidates for s in steps}
    assert not leans["r2c2=8 r3c8=8 r4c9=8 r6c1=8 r8c7=8 r9c3=8"]
    assert leans["r3c1=1 r4c3=1 r5c9=1 r6c6=1"]
    assert not steps[0].pattern.candidates
    assert len(found("template", grid)) == len(steps)
