from codebreaker.features.learn.practice import fitting_among
from codebreaker.features.learn.tasks import Fit, Lesson
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Could it win?"),
    N_("A guess that fits every row so far might win at once."),
    [
        Fit(3, "13", ["12"]),
        Fit(4, "341", ["112", "233"]),
    ],
    fitting_among(4, 5, most=12),
    N_("Test yours against each row, then Check. More than one code will do."),
)
