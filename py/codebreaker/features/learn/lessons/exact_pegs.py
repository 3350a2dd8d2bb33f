from codebreaker.features.learn.practice import scoring
from codebreaker.features.learn.tasks import Lesson, Score
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Exact pegs"),
    N_("{red} is the right colour in the right hole. It is exact, and earns a dot."),
    [
        Score(3, "12", "13"),
        Score(4, "123", "143"),
        Score(4, "441", "223"),
    ],
    scoring(with_partials=False),
    N_("Count the pegs with the right colour in the right hole."),
)
