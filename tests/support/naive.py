"""The rules written the slow, obvious way, sharing nothing with the engine."""

from collections import Counter
from itertools import product


def naive_score(guess, secret):
    exact, spare_guess, spare_secret = 0, [], []
    for ours, theirs in zip(guess, secret, strict=True):
        if ours == theirs:
            exact += 1
        else:
            spare_guess.append(ours)
            spare_secret.append(theirs)
    partial = 0
    for peg in spare_guess:
        if peg in spare_secret:
            spare_secret.remove(peg)
            partial += 1
    return exact, partial


def all_guesses(rules):
    return ["".join(code) for code in product("12345678"[: rules.colours], repeat=rules.pegs)]


def all_secrets(rules):
    return [code for code in all_guesses(rules) if rules.repeats or len(set(code)) == rules.pegs]


def naive_left(rules, history):
    codes = all_secrets(rules)
    for guess, answer in history:
        codes = [code for code in codes if naive_score(guess, code) == tuple(answer)]
    return codes


def naive_groups(guess, codes):
    return Counter(naive_score(guess, code) for code in codes)
