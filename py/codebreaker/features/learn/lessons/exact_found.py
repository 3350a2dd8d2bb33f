from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Exact found"),
    N_("We know that the first {red} earned the only dot. So the other pegs are in wrong holes."),
    [
        Mark("exact_found", 3, "121", ["112"], [("1", "in", 0)]),
        Mark("exact_found", 4, "324", ["123"], [("2", "in", 1)]),
    ],
    needing("exact_found"),
    N_("The notes show which pegs earned the dots. Tap the squares of the row’s other pegs."),
)
