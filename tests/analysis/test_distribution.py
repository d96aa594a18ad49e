"""Looking an outcome up in a `Distribution`."""

import copy
import pickle
from fractions import Fraction

import pandas
import pytest

import multiwidgets as mw


def test_a_fact_is_found_in_either_order():
    facts = mw.facts_practised()
    assert facts[8, 7] == facts.get((8, 7)) == facts[7, 8] > 0
    assert ((8, 7) in facts, (8, 7) in list(facts), (13, 7) in facts) == (True, False, False)


def test_facts_that_were_given_apart_stay_apart():
    facts = mw.Distribution({(7, 8): 0.25, (8, 7): 0.75})
    assert (facts[7, 8], facts[8, 7]) == (0.25, 0.75)


def test_a_data_frame_holds_the_chances_by_outcome():
    three, four = mw.move_lengths(3), mw.move_lengths(4)
    frame = pandas.DataFrame({"three": three, "four": four})
    assert frame["three"][4] == Fraction(9, 40)
    assert frame.to_dict() == {"three": dict(three), "four": dict(four)}
    facts = mw.facts_practised()
    assert pandas.DataFrame({"share": facts})["share"][7, 8] == facts[7, 8]


@pytest.mark.parametrize(
    "change", ["d[1] = 0", "del d[1]", "d |= {1: 0}", "d.clear()", "d.pop(1)", "d.update({1: 0})"]
)
def test_it_cannot_be_changed(change):
    with pytest.raises(TypeError, match="cannot be changed"):
        exec(change, {"d": mw.move_lengths()})


def test_a_copy_and_a_pickle_are_the_same_distribution():
    lengths = mw.move_lengths()
    for again in copy.copy(lengths), copy.deepcopy(lengths), pickle.loads(pickle.dumps(lengths)):
        assert (again, str(again)) == (lengths, str(lengths))


def test_a_long_tail_beside_one_likely_outcome_is_grouped_in_whole_numbers():
    rows = str(mw.Distribution({0: 0.99} | dict.fromkeys(range(1, 101), 0.0001))).splitlines()
    assert [row.split("  ")[0] for row in rows[2:-1]] == [
        f"{start} to {start + 4}" for start in range(0, 101, 5)
    ]
