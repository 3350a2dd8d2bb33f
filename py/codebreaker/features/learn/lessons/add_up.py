from codebreaker.features.learn.practice import adding_up
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Add up"),
    N_("The marks for {red} and {blue} fill both holes. So there is no room for {yellow}."),
    [
        Mark("add_up", 3, "12", ["11", "22"]),
        Mark("add_up", 5, "134", ["122", "344"]),
    ],
    adding_up,
    N_("Add up the rows’ marks. If they fill every hole, cross out the other colours."),
)
