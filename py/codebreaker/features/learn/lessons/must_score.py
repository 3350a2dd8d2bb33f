from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Must score"),
    N_(
        "Every mark was earned by some peg. Cover up one colour. If the other pegs are too few "
        "for the marks, that colour earned the rest."
    ),
    [
        Mark("must_score", 3, "13", ["11"]),
        Mark("must_score", 4, "324", ["123"], [("1", "at most", 0)]),
    ],
    needing("must_score"),
    N_(
        "Say what follows under “how many”. A colour’s second peg scores only if the secret "
        "has two."
    ),
)
