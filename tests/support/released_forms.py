"""Forms as an earlier release's pages send them. No page draws these any more."""


class ReleasedForm:
    """A page that lies open. `shown` is what its boxes held when it was drawn."""

    def __init__(self, visitor, action, shown):
        self.visitor, self.action = visitor, action
        self.fields = shown | {f"was-{name}": text for name, text in shown.items()}

    def send(self, typed):
        return self.visitor.post(self.action, self.fields | typed)


def players_form(visitor, names):
    shown = {f"name-{number}": name for number, name in enumerate(names, 1)}
    shown |= {f"short-{number}": "" for number in range(1, len(names) + 1)}
    return ReleasedForm(visitor, "/group/players", shown)
