"""Stated limits, each well above real use."""

from scorekeeper.rules.problems import Refused

KILOBYTE = 1024
MEGABYTE = 1024 * KILOBYTE

REQUEST_BYTES = MEGABYTE
IMPORT_BYTES = 64 * MEGABYTE
MATCHES_PER_IMPORT = 200_000
NESTING = 12
GROUP_NAME_LENGTH = 80
SHORT_NAME_LENGTH = 12
NOTE_LENGTH = 2000
HANDS_PER_MATCH = 500
CORRECTIONS_PER_HAND = 100
CORRECTIONS_PER_MATCH = 500
PLAYERS_PER_GROUP = 1000
IDS_PER_GROUP = 5000
FORMER_NAMES = 100
GROUPS_PER_BROWSER = 40
DAYS_TO_RECOVER_A_GROUP = 30


def refuse_over(most: int, amount: int, reason: str) -> None:
    if amount > most:
        raise Refused.because("too_large", reason, most=most)
