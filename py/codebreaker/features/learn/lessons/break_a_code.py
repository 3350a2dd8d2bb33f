from codebreaker.features.learn.practice import fitting_among
from codebreaker.features.learn.tasks import Fit, Lesson
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Break a code"),
    N_("Now the secret is covered, and the marks do not say which pegs earned them."),
    [
        Fit(2, "21", ["12"]),
        Fit(3, "31", ["11", "22", "13"]),
    ],
    fitting_among(3, 3, most=1),
    N_("Find the one code that fits every row, then Check."),
)
