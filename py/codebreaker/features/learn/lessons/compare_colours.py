from collections import Counter

from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_


def _each_new_peg_gained_a_mark(task: Mark) -> bool:
    ahead, behind = (task.position.rows[index] for index in task.step.rows)
    swapped_in = Counter(ahead.guess) - Counter(behind.guess)
    return 0 < swapped_in.total() == sum(ahead.answer) - sum(behind.answer)


LESSON = Lesson(
    N_("Compare colours"),
    N_(
        "{green} came in for {yellow}, and the row gained a mark. So {green} is in the secret, "
        "and {yellow} is not."
    ),
    [
        Mark("compare_colours", 4, "414", ["123", "124"]),
        Mark("compare_colours", 5, "551", ["123", "215"]),
    ],
    needing("compare_colours", _each_new_peg_gained_a_mark),
    N_("Which pegs came in and gained marks? Which went out? Note how many there can be."),
)
