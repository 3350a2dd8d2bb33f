from codebreaker.features.learn.practice import separating
from codebreaker.features.learn.tasks import Lesson, Separate
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Small groups"),
    N_("Codes that give the same answer make a group. This guess puts each in a group of its own."),
    [
        Separate(3, "12", ["11"]),
        Separate(5, "123", ["121", "122", "112"]),
    ],
    separating(3, 4, most=4),
    N_("Find a guess that each code answers differently. It need not be one of them."),
)
