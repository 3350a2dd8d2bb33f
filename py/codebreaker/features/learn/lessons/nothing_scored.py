from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Nothing scored"),
    N_("A row with no marks is good news: none of its colours is in the secret."),
    [
        Mark("nothing_scored", 3, "23", ["11"]),
        Mark("nothing_scored", 4, "343", ["122"]),
    ],
    needing("nothing_scored"),
    N_("Tap their pegs in the notes to cross them out."),
)
