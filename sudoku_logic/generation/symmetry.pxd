cpdef tuple symmetries_of(geometry, givens)
cdef bint _keeps_pattern(tuple image, givens) except -1
