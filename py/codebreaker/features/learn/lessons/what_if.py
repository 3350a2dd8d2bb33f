from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("What if"),
    N_("If {red} were in hole 1, the row would have two dots. It has one, so {red} is not there."),
    [
        Mark("what_if", 4, "413", ["123"], [("3", "in", 2)], aim=("1", "not in", 0)),
        Mark("what_if", 4, "134", ["123", "224"], [("1", "in", 0)], aim=("2", "not in", 1)),
    ],
    needing("what_if"),
    N_("If that would change a row’s answer, note the opposite."),
)
