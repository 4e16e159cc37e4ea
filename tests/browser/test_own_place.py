"""A phone is asked once whose it is, and then opens on that player's place."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.clients import TWO, scores

QUESTION = "button:has-text('Which one are you?')"


def test_a_phone_remembers_its_player_and_can_be_told_another(api, new_phone):
    api.start(players=TWO, hands=[scores(260, 200, TWO)], started="2026-03-06T20:00+03:00")
    phone = new_phone()
    phone.context.clock.set_system_time(datetime(2026, 6, 10, tzinfo=UTC))
    phone.join(api.key).open("/matches")
    place = phone.find("[data-own-place]")
    phone.tap(QUESTION)
    phone.tap("[role=dialog] button:has-text('Ayşe')")
    expect(place).to_contain_text("You are no. 2 this yearwon 0 of 1")

    phone.context.clock.set_system_time(datetime(2027, 2, 1, tzinfo=UTC))
    phone.go("/matches").tap("[data-own-place]:has-text('You are no. 2 of all time')")
    expect(phone.find("h1")).to_have_text("Ayşe")
    expect(phone.page.get_by_label("This is me")).to_be_checked()

    phone.go("/stats/player?name=Ali").page.get_by_label("This is me").check()
    phone.go("/matches").tap("[data-own-place]:has-text('You are no. 1')")
    phone.page.get_by_label("This is me").uncheck()
    phone.go("/matches").sees("Ali won the evening")
    expect(phone.find(f"[data-own-place], {QUESTION}")).to_have_count(0)
