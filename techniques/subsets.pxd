from sudoku_logic.model cimport bits
from sudoku_logic.model.grid cimport Grid
from sudoku_logic.techniques.parts.locked_sets cimport LockedSets

cdef list _search(Grid grid, int size, bint hidden)
