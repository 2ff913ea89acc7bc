"""Lessons on pointing and claiming."""

from sudoku_logic.explain.lessons.lesson import Lesson
from sudoku_logic.model.language import N_

BASICS = N_(
    "From here on, pencil marks help: note in each empty cell its candidates, the digits that it "
    "could still hold. Most techniques place nothing. They remove candidates, until a single "
    "appears. A line is a row or a column."
)

LESSONS = {
    "pointing": Lesson(
        BASICS,
        idea=N_(
            "If all the places for a digit in a box lie on one line, the box will give that line "
            "its copy of the digit. So the digit leaves the rest of the line."
        ),
        spotting=N_(
            "When cross-hatching leaves two or three cells in a box, see whether they line up. If "
            "so, they point along their line just as a placed digit would."
        ),
        slip=N_(
            "Removing the digit inside the box. The cells that point keep it; only the part of the "
            "line outside the box loses it."
        ),
    ),
    "claiming": Lesson(
        BASICS,
        idea=N_(
            "If all the places for a digit in a line lie in one box, the line claims that box's "
            "copy of the digit. So the digit leaves the rest of the box."
        ),
        spotting=N_(
            "Follow one digit along each row and column. When its two or three places fall in the "
            "same box, look for that digit in the other cells of the box."
        ),
        slip=N_(
            "Mixing it up with pointing. Here it is the line that has no other place, and the box "
            "that loses candidates."
        ),
    ),
}
