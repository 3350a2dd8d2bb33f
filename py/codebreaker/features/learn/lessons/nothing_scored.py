from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Nothing scored"),
    N_("No marks, so there is no {red} in the secret."),
    [
        Mark("nothing_scored", 3, "23", ["11"]),
        Mark("nothing_scored", 4, "343", ["122"]),
    ],
    needing("nothing_scored"),
    N_("No marks? Then cross out the row’s colours: tap each at the start of its line."),
)
