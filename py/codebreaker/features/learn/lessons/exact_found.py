from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Exact found"),
    N_("If you know which pegs earned a row’s dots, its other pegs are not in their right holes."),
    [
        Mark("exact_found", 3, "121", ["112"], [("1", "in", 0)]),
        Mark("exact_found", 4, "324", ["123"], [("2", "in", 1)]),
    ],
    needing("exact_found"),
    N_("Rule them out there."),
)
