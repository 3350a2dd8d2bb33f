from codebreaker.features.learn.practice import fitting_among
from codebreaker.features.learn.tasks import Fit, Lesson
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Break a code"),
    N_("Two rings: both colours are right, but each is in the wrong hole. So they swap."),
    [
        Fit(2, "21", ["12"]),
        Fit(3, "31", ["11", "22", "13"]),
    ],
    fitting_among(3, 3, most=1),
    N_("Find the one code that fits every row, then Check."),
)
