from codebreaker.features.learn.practice import scoring
from codebreaker.features.learn.tasks import Lesson, Score
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Partial pegs"),
    N_("{red} is in the secret, but in another hole. It is partial, and earns a ring."),
    [
        Score(3, "12", "31"),
        Score(4, "123", "132"),
        Score(4, "123", "411"),
    ],
    scoring(with_partials=True),
    N_("Count the exact pegs, and then the partial ones. No peg counts twice."),
)
