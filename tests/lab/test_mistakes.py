"""Each wrong program gets the name of its own mistake."""

import pytest

from codebreaker.school.marks import valid_mark
from support.classroom import marked
from support.programs import Run, changed, solution
from support.wrong_programs import BY_COUNTING, FITS, REMOVES_WHILE_LOOPING, SAME_HOLE, WRONG


@pytest.mark.parametrize(("name", "exercise", "program"), WRONG, ids=[w[0] for w in WRONG])
def test_a_mistake_is_called_by_its_name_in_the_lab_and_in_the_class(name, exercise, program):
    result = Run(exercise, program)
    assert (result.outcome, result.leads) == ("failed", [name])
    mark = valid_mark(marked(exercise, program))
    assert (mark["steps"], mark["mistake"]) == (result.steps_done, name)
    assert mark["case"] == result.verdict["case"], "the teacher sees what the pupil saw"


@pytest.mark.parametrize(
    ("exercise", "program", "said"),
    [
        ("score", solution("score", SAME_HOLE, 'guess[hole] == secret[hole] != "2"'), "Exact is"),
        ("score", changed(BY_COUNTING, "shared - exact", "(shared - exact) % 3"), "Partial is"),
        ("keep", solution("keep", FITS, f'{FITS} and code < "6"'), "The wrong codes"),
    ],
)
def test_a_mistake_of_no_known_kind_is_shown_and_not_named(exercise, program, said):
    (lead,) = Run(exercise, program).leads
    assert lead.startswith(said)
    assert "wrong" in lead


def test_the_smallest_failing_case_is_shown_with_only_its_own_prints():
    result = Run(
        "score", solution("score", "    exact = 0", "    exact = 0; print(secret)", step=2)
    )
    assert result.case == {
        "Secret": ["1112"],
        "Guess": ["1111"],
        "Expected": [[3, 0], "(3, 0)"],
        "Got": [[3, 1], "(3, 1)"],
    }
    assert "add up to 3, but yours add up to 4" in result.said
    assert result.printed == "(While this case was checked:)\n1112\n"


def test_a_case_of_keeping_has_as_few_codes_as_will_do():
    result = Run("keep", REMOVES_WHILE_LOOPING)
    assert [line["label"] for line in result.verdict["case"]].count("Code") == 2
    assert result.verdict["lines"] == [3]
