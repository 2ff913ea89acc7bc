"""A sample of HoDoKu's regression library; `benchmarks/catalogue.py` runs all of it."""

from benchmarks.catalogue import cases, missing, steps_of, wrong
from tests.reference import reference
from tests.support import assert_sound

# Everything but chains and almost locked sets, which have samples of their own.
CODES = ("00", "01", "02", "03", "04", "05", "06", "08", "12")


def test_the_first_case_of_each_code_is_covered():
    library = cases(reference("techniques"), CODES)
    sample = {case.code: case for case in reversed(list(library)) if not case.is_negative}
    assert len(sample) > 60
    for case in sample.values():
        steps = steps_of(case)
        assert not missing(case, steps), case.line
        assert not wrong(case, steps), case.line
        assert_sound(case.grid, steps[-1])


def test_the_negative_cases_do_not_fire():
    negative = [case for case in cases(reference("techniques"), ["06"]) if case.is_negative]
    assert [steps_of(case) for case in negative] == [[]] * 4
