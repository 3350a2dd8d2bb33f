"""Programs that would show a replay. Each reads three lines, and prints the same on every run."""

import subprocess
import sys

TYPED = ["a", "b", "c"]
PROGRAMS = {
    "a secret from the clock": """
import random, time
random.seed(time.time_ns())
secret = random.random()
with open("secret.txt", "x") as file:
    file.write(repr(secret))
for _ in range(3):
    input("? ")
    print(open("secret.txt").read() == repr(secret))
""",
    "a file that grows": """
for letter in "abc":
    with open("log.txt", "a") as file:
        file.write(letter)
    input("? ")
print(open("log.txt").read())
""",
    "a file left open": """
file = open("log.txt", "a")
for _ in range(3):
    file.write(input("? "))
file.close()
print(open("log.txt").read())
""",
    "handlers": """
import contextlib
class Door:
    def __enter__(self): print("in")
    def __exit__(self, *_): print("out")
try:
    print(input("? "))
finally:
    print("finally")
with Door():
    try: print(input("? "))
    except: print("swallowed")
with contextlib.suppress(BaseException):
    print(input("? "))
print("end")
""",
    "things that clean up": """
class Loud:
    def __del__(self): print("gone")
def counting():
    try: yield 1
    finally: print("closed")
loud, numbers = Loud(), counting()
next(numbers)
print(input("? "), input("? "), input("? "))
del loud
numbers.close()
""",
    "its own module": """
import sys
lives = 3
print(input("? "), input("? "), input("? "), sys.modules["__main__"].lives, sys.argv)
print(vars(sys.modules[__name__]) is globals())
""",
    "settings and names like a clock's": """
import datetime, decimal, enum
class Day(enum.Enum):
    today = 1
third = decimal.Decimal(1) / 3
decimal.getcontext().prec = 2
print(input("? "), input("? "), input("? "), third)
match Day.today:
    case Day.today: print(type(datetime.datetime.now()), type(datetime.date.today()))
""",
}


def on_a_computer(program, typed, folder):
    (folder / "program.py").write_text(program)
    command = [sys.executable, "program.py"]
    return subprocess.check_output(command, input="\n".join(typed), cwd=folder, text=True)
