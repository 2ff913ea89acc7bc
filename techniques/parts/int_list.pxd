cimport cython

from sudoku_logic.model cimport bits

@cython.final
cdef class IntList:
    cdef list _memory
    cdef int* items
    cdef int length, capacity

    cdef int push(self, int value) except -1
    cdef tuple as_tuple(self)
    cdef void _grow(self) except *
