"""The workbook's titles and headings."""

from scorekeeper.translations import N_
from scorekeeper.web.i18n import _
from scorekeeper.web.wording.game import FIGURES

_WORDS = FIGURES | {
    "matches": N_("Matches"),
    "hands": N_("Hands"),
    "date": N_("Date"),
    "match": N_("Match"),
    "player": N_("Player"),
    "start": N_("Starting total"),
    "total": N_("Total"),
    "won": N_("Won"),
    "rubik": N_("Rubik"),
    "status": N_("Result"),
    "note": N_("Note"),
    "number": N_("Hand"),
    "side": N_("Side"),
    "score": N_("Score"),
    "share": N_("Each player's share"),
    "counted": N_("Counted"),
    "finished": N_("Finished"),
    "in_play": N_("Still playing"),
    "abandoned": N_("Abandoned"),
}


def spreadsheet_words() -> dict[str, str]:
    return {key: _(word) for key, word in _WORDS.items()}
