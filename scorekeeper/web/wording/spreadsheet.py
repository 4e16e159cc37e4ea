"""The titles and headings of the exported workbook and of the blank template."""

from scorekeeper.translations import N_
from scorekeeper.web.i18n import _
from scorekeeper.web.wording.game import FIGURES
from scorekeeper.web.wording.problems import fill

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

_TEMPLATE = {
    "title": N_("Results"),
    "date": N_("Date"),
    "player": N_("Player %(number)s"),
    "partner": N_("Partner %(number)s"),
    "total": N_("Total %(number)s"),
    "note": N_("Note"),
    "date_hint": N_("Such as 31.12.2021. Leave it empty for the same date as above."),
    "partner_hint": N_("Only when four played."),
    "third_hint": N_("Only when three played, each with a total of their own."),
}


def spreadsheet_words() -> dict[str, str]:
    return {key: _(word) for key, word in _WORDS.items()}


def template_words() -> dict[str, str]:
    """A numbered heading keeps a place for its number."""
    return {key: fill(word, {"number": "{}"}) for key, word in _TEMPLATE.items()}
