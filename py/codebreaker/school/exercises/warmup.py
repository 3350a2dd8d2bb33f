from codebreaker.school.exercises import Exercise, Step
from codebreaker.text.catalogue import N_

_CODES = """\
guess = "1536"
secret = "1234"

"""

_COMPARE = Step(
    N_("Compare"),
    (
        N_('A code is four digits in quotes, such as `"1356"`. `guess[0]` is its first peg.'),
        N_("A peg is exact if the secret has the same colour in the same hole."),
        N_('In place of the `...`, write `print("exact")`. Then press Run.'),
    ),
    (N_("Keep the four spaces before it. They show Python that the line belongs to the `if`."),),
    _CODES + 'if guess[0] == secret[0]:\n    print("exact")\n',
    example=("1234", "1536"),
)

_COUNT = Step(
    N_("Count"),
    (
        N_("Now look at all four holes, and print how many pegs are exact."),
        N_("`for hole in range(4):` does the lines under it with `hole` as 0, then 1, 2 and 3."),
    ),
    (
        N_("Start with `exact = 0`. Put the `if` in the loop, with `[hole]` for each `[0]`."),
        N_("Under the `if`, write `exact = exact + 1`. After the loop, write `print(exact)`."),
    ),
    _CODES
    + """\
exact = 0
for hole in range(4):
    if guess[hole] == secret[hole]:
        exact = exact + 1
print(exact)
""",
    example=("1234", "1536"),
)

_WRAP = Step(
    N_("Function"),
    (
        N_("A function gives a name to some lines, so that they can be used for any two codes."),
        N_(
            "Above `exact = 0`, write `def count_exact(guess, secret):`, and move the lines below "
            "it in by four spaces. Change `print(exact)` to `return exact`."
        ),
    ),
    (
        N_("To move lines in, select them and press Tab, or the Indent key on a touch screen."),
        N_("To see it work, end with `print(count_exact(guess, secret))`, not moved in."),
    ),
    _CODES
    + """\

def count_exact(guess, secret):
    exact = 0
    for hole in range(4):
        if guess[hole] == secret[hole]:
            exact = exact + 1
    return exact


print(count_exact(guess, secret))
""",
)

EXERCISE = Exercise(
    N_("Warm-up"),
    _CODES + "if guess[0] == secret[0]:\n    ...\n",
    (_COMPARE, _COUNT, _WRAP),
    functions=("count_exact",),
    given=("show",),
    is_strategy=False,
)
