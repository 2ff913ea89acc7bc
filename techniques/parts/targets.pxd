from sudoku_logic.model cimport bits
from sudoku_logic.model.grid cimport Grid

cdef bint any_sees_both(Grid grid, int digit, int first, int second) noexcept
cdef bint any_sees_all(Grid grid, int digit, int* cells, int count) noexcept
