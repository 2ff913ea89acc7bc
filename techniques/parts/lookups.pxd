cimport cython

from sudoku_logic.model.bits cimport word
from sudoku_logic.model.grid cimport Grid
from sudoku_logic.model.tables cimport Tables

cdef int FIRST_LINE, LAST_LINE

@cython.locals(digits=word, cell=int)
cdef word digits_in(Grid grid, tuple cells) except? 1
cdef bint is_line(Tables tables, int house) noexcept
cdef int shared_house(Tables tables, int cell, int other, bint line) noexcept
