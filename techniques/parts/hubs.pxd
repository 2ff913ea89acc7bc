cimport cython

from sudoku_logic.model cimport bits
from sudoku_logic.model.bits cimport word

@cython.final
cdef class Hub:
    cdef readonly int cell, box, row, column
    cdef word row_seats, column_seats
    cdef readonly tuple row_arm, column_arm
