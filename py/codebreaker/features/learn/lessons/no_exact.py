from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("All misplaced"),
    N_("With no dots, no peg is in its right hole."),
    [
        Mark("no_exact", 3, "31", ["12"]),
        Mark("no_exact", 4, "241", ["123"]),
    ],
    needing("no_exact"),
    N_("Tap a square in the notes to rule that colour out of that hole."),
)
