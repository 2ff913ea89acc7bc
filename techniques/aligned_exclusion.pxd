cimport cython

from sudoku_logic.model cimport bits
from sudoku_logic.model.bits cimport word
from sudoku_logic.model.grid cimport Grid
from sudoku_logic.model.tables cimport Tables
from sudoku_logic.techniques.parts.int_list cimport IntList

@cython.final
cdef class Bases:
    cdef list _memory, found
    cdef Grid grid
    cdef Tables tables
    cdef int size
    cdef word* small
    cdef IntList shared, excluders

    @cython.locals(once=word, twice=word, first=int, index=int)
    cdef _pair_with_earlier(self, int second)
    cdef bint _is_small(self, int cell) noexcept
    cdef _complete(self, int first, int second)
    @cython.locals(offered=word, seen=int)
    cdef _try(self, int first, int second, int third)
    @cython.locals(unused_third=word, others=word)
    cdef _fill(self, int first, int second, int third)
    @cython.locals(left=word, rest=word)
    cdef word _left_for_third(self, int first, word one, int second, word other, int third) noexcept
