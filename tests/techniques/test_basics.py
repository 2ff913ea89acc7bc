"""Singles, intersections and subsets."""

import pytest

from tests.support import found
from tests.techniques.sketches import sketch, spelled_out

SEVEN_FILLED = " ".join(f"r1c{digit}={digit}" for digit in range(1, 8))

# The technique, a position, the effects, and a near miss.
CASES = [
    ("full-house", f"{SEVEN_FILLED} r1c8=8", "r1c9=9", SEVEN_FILLED),
    ("hidden-single", "4@r1:r1c5", "r1c5=4", "4@r1:r1c59"),
    ("hidden-single", "r2c4=4 r3c7=4 r4c2=4 r7c3=4", "r1c1=4", "r2c4=4 r3c7=4 r4c2=4"),
    ("naked-single", "r5c5:7", "r5c5=7", "r5c5:78"),
    ("pointing", "7@b1:r1c12", "r1c456789-7", "7@b1:r1c12,r2c1"),
    ("claiming", "7@r1:r1c12", "r23c123-7", "7@r1:r1c124"),
    ("naked-pair", "r1c15:27", "r1c2346789-27", "r1c1:27 r1c5:278"),
    ("naked-pair", "r1c12:27", "r1c3456789,r23c123-27", "r1c1,r2c4:27"),
    ("naked-triple", "r1c1:12 r1c4:23 r1c7:13", "r1c235689-123", "r1c1:12 r1c4:23 r1c7:14"),
    ("naked-quad", "r1c12:123 r1c47:234", "r1c35689-1234", "r1c12:123 r1c47:245"),
    ("hidden-pair", "1@r1:r1c15 2@r1:r1c15", "r1c15-3456789", "1@r1:r1c15 2@r1:r1c159"),
    (
        "hidden-triple",
        "1@r1:r1c14 2@r1:r1c47 3@r1:r1c17",
        "r1c147-456789",
        "1@r1:r1c14 2@r1:r1c47 3@r1:r1c18",
    ),
    (
        "hidden-quad",
        "1@r1:r1c14 2@r1:r1c47 3@r1:r1c79 4@r1:r1c19",
        "r1c1479-56789",
        "1@r1:r1c14 2@r1:r1c47 3@r1:r1c79 4@r1:r1c29",
    ),
]


@pytest.mark.parametrize(("technique", "position", "effects", "near_miss"), CASES)
def test_pattern_and_near_miss(technique, position, effects, near_miss):
    assert set(found(technique, sketch(position))) == {spelled_out(effects)}
    assert not found(technique, sketch(near_miss))


def test_a_subset_that_removes_nothing_is_no_step():
    assert not found("naked-pair", sketch("r1c15:27 2@r1:r1c15 7@r1:r1c15"))
