from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Must be exact"),
    N_("If the notes leave only as many pegs as the row has dots, those pegs are exact."),
    [
        Mark("exact_cornered", 3, "32", ["12"], [("1", "not in", 0)]),
        Mark("exact_cornered", 4, "143", ["123"], [("2", "not in", 1)]),
    ],
    needing("exact_cornered"),
    N_("Tap a square twice to mark it certain."),
)
