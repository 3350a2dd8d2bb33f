from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Only place"),
    N_("{red} is in the secret, but not in hole 1. So it is in hole 2."),
    [
        Mark("only_place", 3, "21", [], [("1", "at least", 1), ("1", "not in", 0)]),
        Mark("only_place", 4, "232", [], [("2", "at least", 2), ("2", "not in", 1)]),
    ],
    needing("only_place"),
    N_("Which holes are left for the colour? Tap those squares twice."),
)
