cimport cython

from sudoku_logic.model cimport bits
from sudoku_logic.model.bits cimport word
from sudoku_logic.model.grid cimport Grid
from sudoku_logic.techniques.parts.guardians cimport Guardians

cdef int MAX_GUARDIANS, LARGEST_SUBSET

cdef list _crowded_cells(Grid grid)
cdef list _deductions(Grid grid, dict pairs)
