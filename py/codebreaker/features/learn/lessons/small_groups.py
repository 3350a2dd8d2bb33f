from codebreaker.features.learn.practice import separating
from codebreaker.features.learn.tasks import Lesson, Separate
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Small groups"),
    N_("A good guess gets a different answer from each code left, even if it cannot win."),
    [
        Separate(3, "12", ["11"]),
        Separate(5, "123", ["121", "122", "112"]),
    ],
    separating(3, 4, most=4),
    N_("Make up a guess that tells them apart. It need not be one of them."),
)
