from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("No partials"),
    N_(
        "With no rings, each peg is either exact or not in the secret at all. Knowing it is "
        "not one tells you it is the other."
    ),
    [
        Mark("no_partials", 4, "424", ["123"], [("1", "not in", 0)]),
        Mark("no_partials", 4, "424", ["123"], [("2", "at least", 1)]),
    ],
    needing("no_partials"),
)
