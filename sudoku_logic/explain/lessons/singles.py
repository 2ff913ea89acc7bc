"""Lessons on the singles."""

from sudoku_logic.explain.lessons.lesson import Lesson
from sudoku_logic.model.language import N_

BASICS = N_(
    "A house is a row, a column, a box or any other group of cells that must hold each digit once. "
    "Two cells see each other when a rule makes them differ, as sharing a house does. A cell is "
    "named by its row and column: r2c7 is in row 2 and column 7."
)

LESSONS = {
    "hidden-single": Lesson(
        BASICS,
        idea=N_(
            "Every house needs every digit. If a digit fits in only one cell of a house, it goes "
            "there, whatever else that cell could hold. Finding it by eye is called "
            "cross-hatching."
        ),
        spotting=N_(
            "Pick a digit that is already on the grid several times. From each copy, imagine a "
            "line along its row and its column. Look for a box that lacks the digit and has just "
            "one empty cell that no line crosses. Then try rows and columns in the same way."
        ),
        slip=N_(
            "Writing the digit in when two cells are still open. Check every empty cell of the "
            "house: you need a reason against each of the others."
        ),
    ),
    "full-house": Lesson(
        BASICS,
        idea=N_(
            "When a house has just one empty cell, that cell takes the one digit that the house "
            "lacks. This is counting at its simplest."
        ),
        spotting=N_(
            "After each digit that you write, glance at its row, its column and its box. If one of "
            "them has a single gap, count up from 1 until a digit is missing."
        ),
        slip=N_(
            "Counting too fast and writing a digit that the house already has. Check it against "
            "the other houses of the cell as well."
        ),
    ),
    "naked-single": Lesson(
        BASICS,
        idea=N_(
            "If a cell sees every digit but one, it must hold that one. Finding it is called "
            "counting."
        ),
        spotting=N_(
            "Choose a cell where a well-filled row, column and box meet. Count up from 1, and skip "
            "each digit that the cell sees. With pencil marks, look for a cell with one mark left."
        ),
        slip=N_(
            "Forgetting the box, or stopping at the first digit that fits. Count to the end: "
            "exactly one digit must be left."
        ),
    ),
}
