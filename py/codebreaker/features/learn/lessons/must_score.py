from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Must score"),
    N_(
        "Every mark was earned by some peg. If only a few pegs can have earned them, they "
        "did. Say so under “how many”."
    ),
    [
        Mark("must_score", 3, "13", ["11"]),
        Mark("must_score", 4, "324", ["123"], [("1", "at most", 0)]),
    ],
    needing("must_score"),
)
