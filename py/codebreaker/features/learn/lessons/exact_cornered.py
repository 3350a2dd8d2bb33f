from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Must be exact"),
    N_("One dot, and we know that {red} did not earn it. So {blue} is exact."),
    [
        Mark("exact_cornered", 3, "32", ["12"], [("1", "not in", 0)]),
        Mark("exact_cornered", 4, "143", ["123"], [("2", "not in", 1)]),
    ],
    needing("exact_cornered"),
    N_("Which pegs are left to earn the dots? Tap their squares twice."),
)
