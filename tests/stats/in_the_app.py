"""The figures that the app works out from a server's matches."""

from scorekeeper.ledger.wire import write_copy
from scorekeeper.store.groups import last_used_group
from scorekeeper.store.matches import MATCHES, read
from tests.support.phone_edits import wired


class AppFigures:
    """Holds the matches as a phone does, and orders them as a phone does."""

    def __init__(self, app, node):
        with app.app_context():
            group = last_used_group()
            self.group, copies = wired(group.value), [one.copy for one in read(group, MATCHES)]
        copies.sort(key=lambda copy: (copy.started, len(copy.id), copy.id))
        self.copies, self.node = [*map(write_copy, copies)], node

    def __call__(self, name, *arguments):
        return self.node.call(
            "../../tests/js/stats/figures", name, self.group, self.copies, *arguments
        )


def served_figures(api, since="", until=""):
    query = f"?from={since}&to={until}"
    return api.call("GET", f"/league{query}").json | api.call("GET", f"/records{query}").json
