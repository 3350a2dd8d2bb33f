from codebreaker.features.learn.practice import separating
from codebreaker.features.learn.tasks import Lesson, Separate
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Win in two"),
    N_("If every code left gives your guess a different answer, your next guess is sure to win."),
    [
        Separate(6, "5665", ["2143", "6665"]),
        Separate(5, "1214", ["1211", "1212", "2211"]),
    ],
    separating(4, 6, most=4),
    N_("Look at where the codes differ, and put your pegs there."),
)
