from codebreaker.features.learn.practice import needing
from codebreaker.features.learn.tasks import Lesson, Mark
from codebreaker.text.catalogue import N_

LESSON = Lesson(
    N_("Must score"),
    N_("One mark, and only {red} can have earned it. So {red} is in the secret."),
    [
        Mark("must_score", 3, "13", ["11"]),
        Mark("must_score", 4, "324", ["123"], [("1", "at most", 0)]),
    ],
    needing("must_score"),
    N_("Which colours must have earned the marks? Tap “at least” on their lines."),
)
