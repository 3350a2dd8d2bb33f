from codebreaker.features.learn.practice import separating
from codebreaker.features.learn.tasks import Lesson, Separate
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Win in two"),
    N_("Each code gives this guess a different answer. So the answer tells you the secret."),
    [
        Separate(6, "5665", ["2143", "6665"]),
        Separate(5, "1214", ["1211", "1212", "2211"]),
    ],
    separating(4, 6, most=4),
    N_("Look at where the codes differ, and find a guess that tells them all apart."),
)
