cimport cython

from sudoku_logic.model cimport bits
from sudoku_logic.model.bits cimport word
from sudoku_logic.model.grid cimport Grid
from sudoku_logic.model.tables cimport Tables

@cython.locals(marked=word, fits=word, cell=int, index=int)
cdef void mark_cells(Grid grid, int fewest, int most, word* board) noexcept
@cython.locals(count=int)
cdef int list_seen(Tables tables, int cell, word* board, int* seen) noexcept
