"""That `new_secret` draws fairly."""

from typing import Any

from codebreaker.core.rules import Code
from codebreaker.school.cases import value
from codebreaker.school.checks.diagnosis import mistake_in_the_call
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import Checking
from codebreaker.text.catalogue import _

_SECRETS_DRAWN, _FEWEST_DIFFERENT = 3000, 1000
"""Fair draws give about 1,168 different codes, give or take 10."""


def require_secrets(checking: Checking) -> None:
    new_secret, codes = checking.function("new_secret()", list), set(checking.helpers.codes)
    secrets = new_secret.results([()] * _SECRETS_DRAWN)
    new_secret.look_at(())
    for secret in secrets:
        if not isinstance(secret, str) or secret not in codes:
            mistake = mistake_in_the_call(new_secret, (), secret, may_vary=True)
            raise checking.fail(mistake or _not_a_code(secret), value(_("Got"), secret))
    if unfair := _unfairness(secrets):
        raise checking.fail(unfair, value(_("Got"), secrets))


def _not_a_code(secret: Any) -> Mistake:
    if isinstance(secret, int):
        return Mistake(
            _("A number, not text"), _("A code is text. `str(…)` makes text of a number.")
        )
    if isinstance(secret, list):
        return Mistake(_("A list, not a code"), _('`"".join(…)` makes one code of a list of pegs.'))
    if isinstance(secret, str) and len(secret) != 4:
        advice = _("A code has four. Join one peg on to `secret` each time round the loop.")
        return Mistake(_("The wrong number of pegs"), advice)
    return Mistake(_("Not a code"), _("A secret is four digits from 1 to 6, in quotes."))


def _unfairness(secrets: list[Code]) -> Mistake | None:
    if len(set(secrets)) == 1:
        advice = _("Pick its colours with `random.choice`, inside `new_secret`.")
        return Mistake(_("The same secret every time"), advice)
    if all(len(set(secret)) == 1 for secret in secrets):
        advice = _("Pick a colour inside the loop, so that each hole gets its own.")
        return Mistake(_("One colour fills every hole"), advice)
    for hole in range(4):
        if missing := sorted(set("123456") - {secret[hole] for secret in secrets}):
            advice = _(
                "In {tries} secrets, hole {hole} never held a {digit}.",
                tries=_SECRETS_DRAWN,
                hole=hole + 1,
                digit=missing[0],
            )
            return Mistake(_("A colour is left out"), advice)
    if {len(set(secret)) == 4 for secret in secrets} != {True, False}:
        advice = _("Some secrets must repeat a colour, and some must not.")
        return Mistake(_("Some secrets never come up"), advice)
    if (different := len(set(secrets))) < _FEWEST_DIFFERENT:
        advice = _(
            "In {tries} secrets, the number of different codes was only {codes}.",
            tries=_SECRETS_DRAWN,
            codes=different,
        )
        return Mistake(_("Too few different secrets"), advice)
    return None
