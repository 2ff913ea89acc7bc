import pytest

from sudoku_logic.engine.registry import ladder
from sudoku_logic.model.choice import Choice
from tests.support import found
from tests.techniques.sketches import sketch, spelled_out, titled, told

TWO_ROWS = "4@r1:r1c14 4@r4:r4c47"
THREE_ROWS = "4@r1:r1c14 4@r4:r4c47 4@r5:r5c27"

# The technique, the title, a position, the effects, and a near miss.
CASES = [
    ("x-wing", "X-Wing", "4@r1:r1c14 4@r5:r5c14", "r2346789c14-4", "4@r1:r1c14 4@r5:r5c15"),
    ("x-wing", "X-Wing", "4@c1:r14c1 4@c5:r14c5", "r14c2346789-4", "4@c1:r14c1 4@c5:r145c5"),
    (
        "swordfish",
        "Swordfish",
        f"{TWO_ROWS} 4@r7:r7c17",
        "r235689c147-4",
        f"{TWO_ROWS} 4@r7:r7c18",
    ),
    (
        "jellyfish",
        "Jellyfish",
        f"{THREE_ROWS} 4@r7:r7c12",
        "r23689c1247-4",
        f"{THREE_ROWS} 4@r7:r7c13",
    ),
    (
        "finned-x-wing",
        "Finned X-Wing",
        "4@r1:r1c14 4@r5:r5c145",
        "r46c4-4",
        "4@r1:r1c14 4@r5:r5c147",
    ),
    (
        "finned-x-wing",
        "Sashimi X-Wing",
        "4@r1:r1c14 4@r5:r5c156",
        "r46c4-4",
        "4@r1:r1c14 4@r5:r5c157",
    ),
    (
        "finned-swordfish",
        "Finned Swordfish",
        f"{TWO_ROWS} 4@r7:r7c178",
        "r89c7-4",
        f"{TWO_ROWS} 4@r7:r7c1278",
    ),
    (
        "finned-swordfish",
        "Sashimi Swordfish",
        f"{TWO_ROWS} 4@r7:r7c189",
        "r89c7-4",
        f"{TWO_ROWS} 4@r7:r7c289",
    ),
    (
        "finned-jellyfish",
        "Finned Jellyfish",
        f"{THREE_ROWS} 4@r7:r7c1278",
        "r89c7-4",
        f"{THREE_ROWS} 4@r7:r7c12578",
    ),
]


@pytest.mark.parametrize(("technique", "title", "position", "effects", "near_miss"), CASES)
def test_pattern_and_near_miss(technique, title, position, effects, near_miss):
    assert titled(technique, sketch(position)) == {(title, spelled_out(effects))}
    assert not found(technique, sketch(near_miss))


def test_a_fish_without_fins_is_not_finned():
    assert not found("finned-x-wing", sketch("4@r1:r1c14 4@r5:r5c14"))


def test_a_franken_fish_has_a_box():
    grid = sketch("4@r1:r1c127 4@b4:r456c12 4@r7:r7c127")
    step = ("Franken Swordfish", spelled_out("r2389c12,r2345689c7-4"))
    assert step in titled("franken-fish", grid)
    assert not found("franken-fish", sketch("4@r1:r1c127 4@b4:r456c12 4@r7:r7c12478"))


def test_a_mutant_fish_mixes_rows_and_columns():
    grid = sketch("4@r1:r1c237 4@c1:r237c1")
    assert titled("mutant-fish", grid) == {("Finned Mutant X-Wing", "r7c7-4")}
    assert not found("mutant-fish", sketch("4@r1:r1c1237 4@c1:r1237c1"))


def test_mutant_fish_run_only_when_named():
    assert "mutant-fish" not in [technique.id for technique in ladder()]
    assert [technique.id for technique in ladder(Choice(("mutant-fish",)))] == ["mutant-fish"]


def test_the_sentence_names_the_fin_the_bases_and_the_covers():
    assert told("finned-x-wing", sketch("4@r1:r1c14 4@r5:r5c145")).startswith(
        "Suppose r5c5, the fin, is not 4. Then in row 1 and row 5, the 4 fits only where they "
        "cross column 1 or column 4."
    )
