import pytest

from worldfleet.tasks.answers import read_answer
from worldfleet.tasks.values import holds, says

NAMES = ["Ann Lee", "Ann Leeson", "Bo Park", "in_stock"]


@pytest.mark.parametrize(
    ("expected", "given"),
    [
        ("Ann Lee", "ann lee"),
        ("Ann Lee", 'It is "Ann Lee".'),
        ("Ann Leeson", "Ann Leeson"),
        ("Ann Lee", "I asked Bo Park first.\n**Answer:** Ann Lee"),
        ("in_stock", "In stock"),
        (1200, 1200.0),
        (1200, "Answer: 1,200"),
        (3, "Of the 25 that you asked about, 3."),
        (-4, "-4"),
        ("not started", "It is not started."),
        (["started", "not started"], "started, not started"),
        ("Ann Lee", "I could not reach her, but it is Ann Lee"),
        (True, "true"),
        (True, "I found no other.\nAnswer: Yes"),
        (False, "No."),
        (["Ann Lee", "Bo Park"], ["Bo Park", "Ann Lee"]),
        (["Ann Lee", "Bo Park"], "Bo Park and Ann Lee"),
    ],
)
def test_a_right_answer_may_be_put_in_many_ways(expected, given):
    assert read_answer(expected, given, NAMES, "Look at the 25 newest.").fault is None


@pytest.mark.parametrize(
    ("expected", "given"),
    [
        ("Ann Lee", None),
        ("Ann Lee", "Ann Leeson"),
        ("Ann Lee", "Ann Lee or Bo Park"),
        ("Ann Lee", NAMES),
        ("Ann Lee", "Answer: Ann Lee\nAnswer: Bo Park"),
        ("Ann Lee", "Ann Lee " + "filler " * 40),
        ("Ann", "Ann Lee"),
        ("Ann Lee", "Answer: not Ann Lee"),
        ("Ann Lee", 'It isn\'t "Ann Lee".'),
        ("started", "not_started"),
        (3, "Not 3"),
        (True, "not true"),
        ("in_1", "in_12"),
        ("a@b.com", "xa@b.com.au"),
        (3, "3 or 4"),
        (3, [2, 3, 4]),
        (3, "13"),
        (3, "3.5"),
        (3, "in_3"),
        (4, "-4"),
        (1, True),
        (True, "true or false"),
        (True, "yes and no"),
        (False, "Yes"),
        (["Ann Lee", "Bo Park"], "Ann Lee"),
        (["Ann Lee", "Bo Park"], "Ann Lee, Bo Park, Ann Leeson"),
    ],
)
def test_a_wrong_or_hedged_answer_is_refused(expected, given):
    assert read_answer(expected, given, NAMES, "Look at the 25 newest.").fault


def test_repeating_a_number_of_the_question_is_no_way_to_guess_twice():
    assert read_answer(25, "25 or 3", [], "Look at the 25 newest.").fault


@pytest.mark.parametrize(
    ("expected", "actual", "same"),
    [
        ("2026-01-15T09:00:00Z", "2026-01-15T10:00:00+01:00", True),
        ("2026-01-15", "2026-01-16", False),
        ([1, [2, 3]], [[3, 2], 1], True),
        ([1, 1, 2], [1, 2, 2], False),
        (12, "12", True),
        ("007", 7, False),
        ("Caf\u00e9", "cafe\u0301", True),
        (0, False, False),
        (None, "", True),
        ({"a": 1}, {"a": 1, "b": 2}, False),
        ([{"$any": True}, "x"], ["x", "y"], True),
        ({"$new": "tag"}, "t9", True),
        ({"$new": "unmatched"}, None, False),
    ],
)
def test_values_are_compared_by_what_they_say(expected, actual, same):
    assert holds(expected, actual, {"tag": "t9"}) is same


def test_a_text_says_only_whole_values():
    assert [says("Refund in_12, for 3.50.", value) for value in ("in_12", "in_1", "3.50", 3, 50)] == [
        *(True, False, True, False, False)
    ]
