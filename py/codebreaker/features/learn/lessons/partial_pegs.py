from codebreaker.features.learn.practice import scoring
from codebreaker.features.learn.tasks import Lesson, Score
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Partial pegs"),
    N_(
        "A peg is partial when its colour belongs in another hole. It earns a ring. Each peg of"
        " the secret can earn only one mark."
    ),
    [
        Score(3, "12", "31"),
        Score(4, "123", "132"),
        Score(4, "123", "411"),
    ],
    scoring(with_partials=True),
    N_("Compare the guess with the secret above it, and answer."),
)
