from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Compare holes"),
    N_(
        "Where two rows are the same, they earn the same dots. So any change in dots comes from"
        " the holes that differ."
    ),
    [
        Mark("compare_holes", 4, "144", ["123", "124"]),
        Mark("compare_holes", 4, "131", ["123", "124"]),
    ],
    needing("compare_holes"),
)
