from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Compare colours"),
    N_(
        "Count all the marks in two similar rows. If swapping a colour gained a mark, the new"
        " colour is in and the old one is out."
    ),
    [
        Mark("compare_colours", 4, "414", ["123", "124"]),
        Mark("compare_colours", 5, "551", ["123", "215"]),
    ],
    needing("compare_colours"),
)
