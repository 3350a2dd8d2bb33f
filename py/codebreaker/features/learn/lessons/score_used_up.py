from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Score used up"),
    N_("We know that {red} earned the only mark. So there is no {blue}."),
    [
        Mark("score_used_up", 3, "31", ["12"], [("1", "at least", 1)]),
        Mark("score_used_up", 4, "142", ["123"], [("1", "at least", 1), ("2", "at least", 1)]),
    ],
    needing("score_used_up"),
    N_("The colours in the notes earned all the marks. Cross out the row’s other colours."),
)
