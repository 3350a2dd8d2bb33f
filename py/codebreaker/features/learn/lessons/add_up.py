from codebreaker.features.learn.practice import adding_up
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Add up"),
    N_(
        "Rows that share no colour count different pegs, so add their marks. If that fills "
        "every hole, no other colour fits."
    ),
    [
        Mark("add_up", 3, "12", ["11", "22"]),
        Mark("add_up", 5, "134", ["122", "344"]),
    ],
    adding_up,
)
