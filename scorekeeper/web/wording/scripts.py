"""The messages that scripts show, with their placeholders left in."""

from scorekeeper.web.i18n import N_, _
from scorekeeper.web.wording.game import FIGURES, QUERIES
from scorekeeper.web.wording.problems import REASONS

_REFUSALS = (
    *("unreadable_number", "bad_points", "no_solo", "blank_side"),
    *("too_many_fiys", "two_twos_canastas"),
)
_MESSAGES = {
    "hand_number": N_("Hand %(number)s"),
    "correct_number": N_("Correct hand %(number)s"),
    "enter_number": N_("Enter hand %(number)s"),
    "and": N_("&"),
    "trump": N_("Trump: %(card)s"),
    "count_hint": N_("Type how many cards there are of each kind."),
    "over_count": N_("The pack has only %(most)s cards of this kind, not %(count)s."),
    "no_fiy_taken": N_("Nobody took a fiy"),
    "solos_fiy": N_("The solo took the first fiy. Was it played?"),
    "old_correction": N_("You began correcting this hand earlier, and did not save."),
    "needs_server": N_("That needs the server, which is out of reach."),
    "stay_here": N_("If you leave this page, you cannot enter hands until it is back."),
    "stay": N_("Stay here"),
    "try_anyway": N_("Try anyway"),
    "total": N_("Total"),
    "in_full": N_("Enter it in full"),
    "solo": N_("Solo"),
    "pair": N_("The pair"),
    "heard": N_("%(names)s: %(score)s, total %(total)s."),
    "fiy_reminder": N_("Count the unplayed fiy's cards under “Left in hand”."),
    "whose_fiy": N_("A fiy is missing. Whose was it?"),
    "fiy_played_by": N_("%(names)s played it"),
    "fiy_held_by": N_("%(names)s took it, unplayed"),
    "leave_it": N_("Leave it out"),
    "are_you_sure": N_("Is this right?"),
    "cannot_save": N_("This cannot be saved yet"),
    "save_anyway": N_("Save anyway"),
    "go_back": N_("Go back and mend it"),
    "saved_elsewhere": N_("Hand %(number)s was saved on another phone: %(scores)s"),
    "old_draft": N_("The sheet has moved on since you began this hand."),
    "keep_draft": N_("Keep what I typed"),
    "start_afresh": N_("Start again"),
    "waiting_count": N_("Hands waiting to be sent: %(count)s"),
    "match_waiting": N_("This match has not reached the server yet."),
    "not_stored": N_("This browser keeps nothing, so leave this page open until they are sent."),
    "not_counted": N_("not counted"),
    "to_win": N_("%(points)s to win"),
    "to_escape": N_("%(points)s to escape rubik"),
    "passed": N_("%(names)s passed %(line)s: %(opens)s."),
    "won": N_("%(names)s won!"),
    "deals": N_("%(name)s deals"),
    "discard_hand": N_("Throw this hand away?"),
    "discard": N_("Throw it away"),
    "cancel": N_("Cancel"),
}


def script_words() -> dict[str, str]:
    refusals = {reason: REASONS[reason] for reason in _REFUSALS}
    return {key: _(message) for key, message in (FIGURES | QUERIES | refusals | _MESSAGES).items()}
