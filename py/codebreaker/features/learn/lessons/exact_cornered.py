from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Must be exact"),
    N_(
        "If the notes show that some pegs are wrong, the dots belong to the rest. Tap a "
        "square twice to mark it certain."
    ),
    [
        Mark("exact_cornered", 3, "32", ["12"], [("1", "not in", 0)]),
        Mark("exact_cornered", 4, "143", ["123"], [("2", "not in", 1)]),
    ],
    needing("exact_cornered"),
)
