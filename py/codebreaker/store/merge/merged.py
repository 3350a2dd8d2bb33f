"""What a merge did. The import's report is written from this."""

from dataclasses import dataclass, field

from codebreaker.core.computer_game import ComputerGame
from codebreaker.core.game import Game


@dataclass
class Merged:
    results: int = 0
    unfinished: int = 0
    """Games in progress that were not here before."""
    caught_up: int = 0
    """Games in progress here that gained moves or notes."""
    reviewable: list[str] = field(default_factory=list)
    """The ids of the games that were added to the recent ones."""
    finished: set[str] = field(default_factory=set)
    """The ids of finished games that were put on a board."""
    too_old: int = 0
    in_play: set[str] = field(default_factory=set)
    """The result ids of the backup's games in progress whose every move is now here."""
    kept: list[Game | ComputerGame] = field(default_factory=list)
    """Games here that stand where the backup has other play."""
    ended: list[Game | ComputerGame] = field(default_factory=list)
    """Games here that the backup shows to have been finished."""
    lessons_done: int = 0
    lessons_begun: int = 0
    lessons_kept: list[str] = field(default_factory=list)
    programs: int = 0
    lab_results: int = 0
    """Exercises that gained only a tick or a best total."""
    programs_kept: list[str] = field(default_factory=list)
    is_match_taken: bool = False
    is_match_kept: bool = False
    are_settings_taken: bool = False
    are_settings_kept: bool = False
