from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_


def _knows_no_count_above_one(task: Mark) -> bool:
    return all(fact.is_about_a_hole or fact.n <= 1 for fact in task.premises)


LESSON = Lesson(
    N_("No partials"),
    N_("{red} is not in hole 1, and anywhere else it would earn a ring. So there is no {red}."),
    [
        Mark("no_partials", 4, "424", ["123"], [("1", "not in", 0)]),
        Mark("no_partials", 4, "424", ["123"], [("2", "at least", 1)]),
    ],
    needing("no_partials", _knows_no_count_above_one),
    N_("No rings? Then each peg is exact, or earns nothing. Note what follows."),
)
