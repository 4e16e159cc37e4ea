"""Where a hand stands. Places compare like words in a dictionary, so one lies between any two."""

Place = tuple[int, ...]


def place_between(before: Place | None, after: Place | None) -> Place:
    """Two phones that see the same neighbours choose the same place."""
    if before is None:
        return (after[0] - 1 if after else 0,)
    for depth, number in enumerate(before):
        following = (*before[:depth], number + 1)
        if after is None or following < after:
            return following
    if after and after[: len(before)] == before and len(after) > len(before):
        return (*before, after[len(before)] - 1)
    return (*before, 0)
