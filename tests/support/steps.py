"""What a player does at the table, for tests that are about something else."""

from playwright.sync_api import expect


def seat(phone, players):
    """Types the names of a new match or a past result. With four, the first and third pair up."""
    for place, name in enumerate(players):
        phone.page.fill(f"[name=player-{place}]", name)


def start_match(phone, players):
    seat(phone, players)
    phone.press("Start the match")
    expect(phone.find("#sheet")).to_be_visible()


def back(phone):
    phone.tap(".masthead .back")


def more(phone, label):
    """One of the sheet's rare actions."""
    phone.tap("[data-act=more]")
    phone.tap(f"#more b:text-is('{label}')")


def _replace(phone, how, name, other):
    more(phone, "Change a player")
    phone.tap(f"button:has-text('{how}: {name}')")
    phone.page.fill("[name=name]", other)
    phone.press("Save")


def substitute(phone, leaver, name):
    _replace(phone, "Substitute", leaver, name)


def wrong_name(phone, wrong, right):
    _replace(phone, "Wrong name", wrong, right)


def tick(phone, names):
    """Adds names under "Who is here?"."""
    for name in names:
        phone.find("[name=newcomer]").fill(name)
        phone.page.keyboard.press("Enter")
        expect(phone.find("[name=newcomer]")).to_have_value("")


def pick_card(phone, card):
    """On the keys of the checker or the trump, such as "10H". The suit is tapped if it must be."""
    key = f"[data-card='{card}']"
    expect(phone.find("[data-suit]").last).to_be_visible()
    if not phone.find(key).count():
        phone.tap(f"[data-suit={card[-1]}]")
    phone.tap(key)
