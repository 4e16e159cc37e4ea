"""Why input was refused, and where."""

from collections.abc import Mapping
from decimal import Decimal

from scorekeeper import limits
from scorekeeper.rules import Place, Problem, Refused, format_points
from scorekeeper.spreadsheets.wording import NOTEBOOK_REASONS
from scorekeeper.translations import N_
from scorekeeper.web.i18n import ISOLATE, _, isolated

REASONS = {
    # Numbers
    "unreadable_number": N_("“%(text)s” is not a number. Type it like 12,5 or 12½ or 4+7,5."),
    "sum_too_long": N_("A sum can have at most %(most)s characters."),
    "bad_count": N_("Must be a whole number from %(low)s to %(high)s."),
    "bad_points": N_("Must be from %(low)s to %(high)s, in steps of %(step)s."),
    "bad_choice": N_("Must be one of: %(choices)s."),
    "not_a_number": N_("Must be a number."),
    "not_a_flag": N_("Must be true or false."),
    "huge_number": N_("The file holds a number with far too many digits."),
    "start_too_high": N_("A starting total must be below %(target)s, which wins the match."),
    "line_above_target": N_("Must be below the total that wins, %(target)s."),
    "raised_below_opening": N_("Cannot be lower than the ordinary opening, %(opening)s."),
    # Players
    "player_count": N_("A match needs two, three or four players."),
    "empty_name": N_("A name cannot be empty."),
    "long_name": N_("“%(name)s…” is too long. A name can have %(most)s letters."),
    "same_name": N_("There is already a “%(name)s”. Each player needs a different name."),
    "unknown_player": N_("“%(name)s” is not in this match."),
    "bad_dealer": N_("The dealer must be one of the players."),
    "dealer_seat_empty": N_("The first dealer's seat is empty. Who deals first?"),
    "start_count": N_("Every player needs one starting total."),
    "start_without_player": N_("A starting total was typed for an empty seat."),
    "partners_start": N_("Partners share one total, so they must start with the same one."),
    "shared_a_match": N_("%(name)s and %(other)s sat at the same match, so they are two people."),
    "player_gone": N_("That name is gone. Someone may have merged it already."),
    "two_seats": N_("“%(name)s” cannot play two seats in one hand."),
    "bad_seat": N_("This match has no such seat."),
    "long_short_name": N_("A short name can have at most %(most)s letters."),
    "choose_two": N_("Choose two different names."),
    # Hands
    "sides_of_2": N_("Each of the two players needs a side of their own."),
    "sides_of_3": N_("Three players are a solo and a pair, or three lone sides."),
    "sides_of_4": N_("The sides are the first player with the third, the second with the fourth."),
    "lone_side_figures": N_("When nobody took a fiy, each player has a score or never opened."),
    "no_solo": N_("Choose who played solo."),
    "blank_side": N_("Nothing is entered here. Add the points, or mark “Never opened”."),
    "score_beside_figures": N_("A score stands alone. Clear either it or the other figures."),
    "two_went_out": N_("Only one side can go out."),
    "too_many_fiys": N_("There are only %(most)s fiys in a hand."),
    "two_twos_canastas": N_("The pack has twos enough for only one twos canasta."),
    "unopened_scored": N_(
        "A side that never opened cannot have canastas, fiys or table points, or go out."
    ),
    # Past results
    "result_beside_hands": N_(
        "A past result has final totals only, with no hands or starting totals."
    ),
    "result_count": N_("Every side needs one final total."),
    "partners_result": N_("Partners share one total, so they must end with the same one."),
    "level_result": N_("Opponents are level at the top, so nobody has won. Check the totals."),
    # Other phones
    "following_hand_gone": N_("The hand that was to follow this one is not on the sheet."),
    "bad_copy": N_("This is not a whole match as the app sends one."),
    "other_seats": N_("The group already has this match with another number of players."),
    "hand_taken": N_("Another phone saved this hand with different figures."),
    "hand_changed": N_("This hand was changed on another phone, or saved before, differently."),
    "hand_deleted": N_("This hand has been deleted in the meantime."),
    "seats_changed": N_(
        "The seats were %(names)s, and have changed. Check whose figures are whose, and save again."
    ),
    "sheet_changed": N_("The hand before this one is no longer on the sheet."),
    "finished": N_("The match is already over. Correct an earlier hand if it should not be."),
    "match_deleted": N_("This match has been deleted. Restore it to go on."),
    "outdated": N_("Kanasta has been updated. Reload this page; your hands are kept."),
    "stale": N_("The match has changed since you last read it."),
    # Cards
    "unreadable_card": N_("“%(text)s” is not a card. Write it like 10H, QS or JK."),
    "wild_trump": N_("A two or a joker is never the trump card."),
    "too_many_cards": N_("The pack has only %(most)s cards."),
    # Files
    "no_file": N_("Choose a file first."),
    "no_total": N_("The final total of %(name)s is missing."),
    "other_match": N_(
        "The file's copy cannot be joined to this one. It has another number of players,"
        " or only one of the two is a past result."
    ),
    "group_changing": N_("The group kept changing during the import. Try again in a moment."),
    "too_many_matches": N_("A file can have at most %(most)s matches."),
    "crowded_file": N_("The file holds far more values than any match has."),
    "no_room_for_file": N_(
        "The server's temporary folder is full, or cannot be written to. Nothing is lost."
    ),
    "bad_json": N_("This is not valid JSON: see line %(line)s, column %(column)s."),
    "bad_encoding": N_("The file's text encoding cannot be read. Save it again as UTF-8."),
    "field_twice": N_("This field is given twice."),
    "unknown_field": N_("The format has no such field."),
    "other_format": N_("The format must be “%(format)s”."),
    "not_an_object": N_("Must be a JSON object, in braces."),
    "not_a_list": N_("Must be a list, in square brackets."),
    "not_text": N_("Must be text, in double quotes."),
    "bad_id": N_("An id is 1 to %(most)s English letters, digits, - and _."),
    "other_id": N_("The id must be the one in the address."),
    "before_beside_after": N_("Give either “before” or “after”, not both."),
    "same_id": N_("The id “%(id)s” is used twice."),
    "bad_date": N_("Must be a date and time with its offset, like 2026-03-01T21:30+03:00."),
    "not_iso_day": N_("Must be a date like 2026-03-01."),
    "days_reversed": N_("The last day comes before the first."),
    "bad_day": N_("This is not a date. Type it like 31.12.2026."),
    **NOTEBOOK_REASONS,
    # Limits
    "large_file": N_("A file can be at most %(file_megabytes)s MB."),
    "large_request": N_(
        "Too much was sent. The limit is %(request_megabytes)s MB,"
        " or %(file_megabytes)s MB for an import."
    ),
    "too_deep": N_("The file is nested more than %(most)s levels deep."),
    "long_note": N_("A note can have at most %(most)s characters."),
    "long_group_name": N_("A group's name can have at most %(most)s characters."),
    "too_many_to_arrange": N_("At most %(most)s cards can be arranged at once."),
    "too_many_copies": N_("The pack has only %(most)s of “%(text)s”."),
    "too_many_hands": N_("A match can have at most %(most)s hands, deleted ones included."),
    "too_many_corrections": N_("A hand can be corrected at most %(most)s times."),
    "too_many_match_corrections": N_("A match can have at most %(most)s corrections in all."),
    "too_many_players": N_("A group can have at most %(most)s players."),
    "new_groups": N_("Too many groups were started from here. Try again in an hour."),
    "wrong_keys": N_("Too many wrong links were tried from here. A right one still works."),
    "groups_closed": N_("New groups cannot be started here. Scan a friend's code to join theirs."),
    "members_only": N_(
        "Only a group's member, or the computer that runs Kanasta, can start a new group here."
        " Join with a friend's code first."
    ),
    # Requests
    "unknown_key": N_("The key is missing or unknown. Send it as “Authorization: Bearer KEY”."),
    "dead_link": N_("This link no longer works. Ask a friend at the table for the current code."),
    "short_link": N_("This link is cut short. Copy all of it, or ask for it again."),
    "no_link": N_("There is no group's link in this. Copy the whole link, and paste it again."),
    "other_server": N_(
        "This link is for another server, %(host)s, and opens no group on this one."
        " Open it in the browser instead."
    ),
    "watch_only": N_("This link is for watching. Ask a player for the code that lets you write."),
    "not_found": N_(
        "There is nothing here for this phone. If it is a friend's match,"
        " or the group's link was replaced, scan their code."
    ),
    "method_not_allowed": N_("This address cannot be used in that way."),
    "revision_required": N_("Send the match's ETag in If-Match."),
    "bad_request": N_("The request could not be understood."),
    "csrf": N_("The form could not be verified. Allow cookies, go back, reload, and try again."),
    "damaged_database": N_(
        "The server's database is damaged. Tell whoever runs it: the app's window or log shows"
        " how to restore the newest good backup."
    ),
    "storage_unavailable": N_(
        "The server cannot use its database just now; its disk may be full."
        " Nothing is lost. Try again in a moment."
    ),
    "server_error": N_("Something went wrong on the server. Saved hands are safe."),
}
# In place of the reason's own words, on a form that has a total for each player.
ABOUT_A_TOTAL = {
    "start_too_high": N_("%(name)s's total must be below %(target)s."),
    "unreadable_number": N_("%(name)s's total, “%(text)s”, is not a number. Type it like 12,5."),
    "bad_points": N_("%(name)s's total must be from %(low)s to %(high)s, in steps of %(step)s."),
}
PLACES = {
    "match": N_("match %(at)s"),
    "hand": N_("hand %(at)s"),
    "side": N_("side %(at)s"),
    "field": N_("field “%(at)s”"),
}
_STATED_LIMITS = {
    "file_megabytes": limits.IMPORT_BYTES // limits.MEGABYTE,
    "request_megabytes": limits.REQUEST_BYTES // limits.MEGABYTE,
}


def cause(problem: Problem) -> str:
    return fill(REASONS[problem.reason], _STATED_LIMITS | dict(problem.facts))


def describe(problem: Problem) -> str:
    """The place in a file, then the cause."""
    where = _where(problem.place)
    return f"{where[0].upper()}{where[1:]}: {cause(problem)}" if where else cause(problem)


def describe_first(refusal: Refused) -> list[str]:
    """As many of its problems as anyone will read."""
    return [describe(found) for found in refusal.problems[:10]]


def fill(message: str, facts: Mapping[str, object]) -> str:
    return _(message) % {name: _shown(fact) for name, fact in facts.items()}


def _shown(fact: object) -> str:
    if isinstance(fact, Decimal | int):
        return format_points(fact)
    return isolated(printable(str(fact)))


def printable(text: str) -> str:
    """Quoted input must not steer a terminal or break an encoder. An isolated name may stay so."""
    return "".join(letter if letter.isprintable() or letter in ISOLATE else "�" for letter in text)


def _where(place: Place) -> str:
    parts = ((words, getattr(place, part)) for part, words in PLACES.items())
    return ", ".join(fill(words, {"at": at}) for words, at in parts if at is not None)
