from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("No dots"),
    N_("No dots, so {red} is not in hole 1, and {blue} is not in hole 2."),
    [
        Mark("no_exact", 3, "31", ["12"]),
        Mark("no_exact", 4, "241", ["123"]),
    ],
    needing("no_exact"),
    N_("No dots? Then every peg is in a wrong hole. Tap those squares in the notes."),
)
