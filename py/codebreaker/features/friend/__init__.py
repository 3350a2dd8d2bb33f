"""With a friend: a match on one device, or a secret sent as a link."""

from codebreaker.features.friend.match_guessing import MatchRound
from codebreaker.features.friend.match_setting import WithAFriend
from codebreaker.features.friend.received import FromAFriend
from codebreaker.features.friend.sending import SetAChallenge, on_join

__all__ = ["MODES", "on_join"]

MODES = [WithAFriend(), SetAChallenge(), MatchRound(), FromAFriend()]
