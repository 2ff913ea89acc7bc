cimport cython

from sudoku_logic.model cimport bits
from sudoku_logic.model.bits cimport word
from sudoku_logic.model.grid cimport Grid
from sudoku_logic.techniques.parts cimport lookups
from sudoku_logic.techniques.parts.crossings cimport Crossing

@cython.locals(crossing=Crossing)
cdef dict _corners(Grid grid)
@cython.locals(cell=int, digit=int, index=int)
cdef list _loop(Grid grid, Crossing a, Crossing b, Crossing c, Crossing d)
