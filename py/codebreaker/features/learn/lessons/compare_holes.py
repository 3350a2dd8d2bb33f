from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Compare holes"),
    N_("Only hole 3 changed, and the row gained a dot. So {green} is in hole 3."),
    [
        Mark("compare_holes", 4, "144", ["123", "124"]),
        Mark("compare_holes", 4, "131", ["123", "124"]),
    ],
    needing("compare_holes"),
    N_("Look at the holes that changed, and count the dots. Note what follows."),
)
