cimport cython

from sudoku_logic.grading.se.rungs cimport Rung
from sudoku_logic.model cimport bits
from sudoku_logic.model.bits cimport word
from sudoku_logic.model.grid cimport Grid
from sudoku_logic.model.tables cimport Tables

cdef int EMPTY, SMALL, SECOND, THIRD, BOARDS

cdef class Exclusion(Rung):
    cdef list _memory
    cdef Tables tables
    cdef int size, excluder_count
    cdef word* masks
    cdef word* boards
    cdef int* cells
    cdef word* removed
    cdef int* excluders
    cdef word* excluder_masks

    cpdef int search(self, Grid grid) except -1
    cpdef apply(self, Grid grid)
    cdef inline bint _pair_up(self, int later) noexcept
    cdef inline bint _add_third(self, int earlier, int later) noexcept
    cdef inline bint _is_new(self, int earlier, int later, int third) noexcept
    cdef inline bint _can_be_third(self, int cell, int one, int other) noexcept
    cdef inline void _list_excluders(self, int first, int second, int third) noexcept
    @cython.locals(once=word, twice=word)
    cdef inline void _seeing_two(self, int board) noexcept
    @cython.locals(thirds=word)
    cdef inline bint _excludes(self) noexcept
    @cython.locals(needed=word)
    cdef inline word _spared(self, word taken) noexcept
