from sudoku_logic.model cimport bits
from sudoku_logic.model.grid cimport Grid
from sudoku_logic.techniques.parts.locked_sets cimport LockedSets

cdef list search(Grid grid, LockedSets sets, int size, bint hidden, int fewest_empty)
