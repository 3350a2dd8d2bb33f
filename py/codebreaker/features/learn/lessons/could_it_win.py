from codebreaker.features.learn.practice import fitting_among
from codebreaker.features.learn.tasks import Fit, Lesson
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Could it win?"),
    N_("If this were the secret, the row would get one dot, just as it did. So it could win."),
    [
        Fit(3, "13", ["12"]),
        Fit(4, "341", ["112", "233"]),
    ],
    fitting_among(4, 5, most=12),
    N_("Play any code that fits every row."),
)
