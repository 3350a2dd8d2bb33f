from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("What if"),
    N_(
        "Suppose something, and score the rows again. If an answer comes out wrong, mark the "
        "opposite in the notes."
    ),
    [
        Mark("what_if", 4, "413", ["123"], [("3", "in", 2)], aim=("1", "not in", 0)),
        Mark("what_if", 4, "134", ["123", "224"], [("1", "in", 0)], aim=("2", "not in", 1)),
    ],
    needing("what_if"),
)
