"""A phone in a player's hand: it taps what can be seen, and counts its taps."""

from decimal import Decimal

from playwright.sync_api import expect

from scorekeeper.rules import STANDARD, format_points
from tests.support.finger import Finger
from tests.support.servers import wait_until

CANASTAS = ("clean", "dirty", "clean_trump", "dirty_trump")
RARE = {
    "fiys_unplayed": "Unplayed fiy|Fiyi aldı, oynayamadı",
    "clean_twos": "Clean twos|İkilerden temiz",
    "dirty_twos": "Dirty twos|İkilerden jokerli",
    "never_opened": "Never opened|Açmadı",
    "score": "Score only|Sadece puan",
}
_HAS_WHOLE_GROUP = """async () => {
    const done = request => new Promise(give => request.onsuccess = () => give(request.result));
    const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
    const groups = await done(database.transaction("groups").objectStore("groups").getAll());
    database.close();
    return groups.some(group => group.whole);
}"""
_FOLLOW_LINK = """async address => {
    const link = document.querySelector("#app main").appendChild(document.createElement("a"));
    link.href = address;
    link.click();
    link.remove();
    await new Promise(requestAnimationFrame);
}"""


class Phone:
    def __init__(self, browser, site, size=(360, 640), **options):
        self.site, self.taps, self.faults = site, 0, []
        self._finger, self._scripts = Finger(), options.get("java_script_enabled", True)
        viewport = {"width": size[0], "height": size[1]}
        defaults = {"locale": "en-GB", "is_mobile": True, "has_touch": True, "viewport": viewport}
        # Frames are drawn in software, so only the tests that need animations pay for them.
        defaults["reduced_motion"] = "reduce"
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(15_000)
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", self._note_blocked_content)

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def go(self, path):
        self.page.goto(self.site + path)
        return self

    def open(self, path):
        """One of the app's screens, as by a link. Unlike `go`, it does not load the app again.

        A screen that is open already keeps its state, whatever the new query.
        """
        self.loaded().page.evaluate(_FOLLOW_LINK, self.site + path)
        return self.lettered()

    def join(self, key, match=""):
        """Follows a first group's link. Screens differ until the phone has all of its matches."""
        self.go(f"/join/{key}?match={match}")
        if self._scripts:
            self.loaded()
            wait_until(lambda: self.page.evaluate(_HAS_WHOLE_GROUP))
        return self

    def loaded(self):
        """Waits for the whole app and its fonts, after which the page needs no server."""
        self.page.locator("body.loaded").wait_for(state="attached")
        return self.lettered()

    def lettered(self):
        """Text changes size when its font comes, so this goes before any measuring."""
        self.page.evaluate("document.fonts.ready.then(() => {})")
        return self

    def drawn(self):
        """After a change, the sheet shows its totals a frame before the rest."""
        expect(self.page.locator("#app #sheet:not(:has(.dock))")).to_have_count(0)

    def find(self, selector):
        return self.page.locator(selector).filter(visible=True)

    def tap(self, selector):
        self.taps += 1
        if self._scripts:
            repeatable = any(name in selector for name in ("data-key", "data-add"))
            self._finger.tap(self.find(selector), repeatable)
        else:
            self.find(selector).tap()

    def double_tap(self, selector, gap=0.15, meanwhile=None):
        """Two taps at one spot, whatever has come under the finger by the second."""
        self.taps += 1
        self._finger.double_tap(self.find(selector), gap, meanwhile)

    def press(self, label):
        """A row of a list, or a fold, has its label one or two elements down."""
        says = f":text-is('{label}')"
        row = f"li > :is(button, a):has(> span > b{says})"
        self.tap(f":is(button, a, summary){says}, {row}, .fold > summary:has(> span{says})")

    def sees(self, text, timeout=15_000):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible(
            timeout=timeout
        )

    def shows_totals(self, *totals, timeout=15_000):
        expect(self.find(".tile-total")).to_have_text(list(totals), timeout=timeout)

    def keys(self, text):
        for key in text:
            self.tap(f"[data-key='{key}']")

    def field(self, part, name):
        return self.find(f"[data-part={part}] [data-field={name}]")

    def type_points(self, part, name, text):
        selector = f"[data-part={part}] [data-active] [data-field={name}]"
        if not self.find(selector).count():
            self.tap(selector.replace(" [data-active]", ""))
        self.keys(text)

    def choose_mode(self, mode):
        """Scores, details or count."""
        self.tap(f"[data-mode={mode}]")

    def more(self, part, name):
        """One of a side's rare figures, in either language."""
        self.tap("#pad [data-more]")
        self.tap(f"#ask [data-part={part}] button:text-matches('^({RARE[name]})')")

    def fill_side(self, part, figures):
        side = f"#pad [data-part={part}]"
        expect(self.find(side)).to_be_visible()
        for name in (*CANASTAS, "fiys_played"):
            for _ in range(figures.get(name, 0)):
                self.tap(f"{side} [data-add={name}]")
        for _ in range(figures.get("fiys_unplayed", 0)):
            self.more(part, "fiys_unplayed")
        for name in ("went_out", "never_opened"):
            if figures.get(name):
                self.tap(f"{side} [data-toggle={name}]")
        if "score" in figures and not self.field(part, "score").count():
            self.more(part, "score")
            expect(self.field(part, "score")).to_be_visible()
        for name in ("table", "hand", "score"):
            if name in figures:
                self.type_points(part, name, format_points(Decimal(figures[name])))

    def open_entry(self):
        self.tap(".dock [data-entry]")
        expect(self.find("#pad")).to_be_visible()

    def choose_solo(self, solo):
        if self.find("[data-resolo]").count():
            self.tap("[data-resolo]")
        self.tap(f"[data-solo='{solo}']")

    def fill_hand(self, a, b, solo=None):
        if solo is not None:
            self.choose_solo(solo)
        self.fill_side("a", a)
        self.fill_side("b", b)

    def save(self, anyway=False):
        self.tap(".key-save")
        if anyway:
            self.tap("#ask button:text-matches('^(Save anyway|Yine de kaydet)$')")
        expect(self.find("#pad")).to_have_count(0)
        self.drawn()
        if self.find(".won").count():
            self._finger.has_won()

    def enter(self, a, b, solo=None):
        self.open_entry()
        self.fill_hand(a, b, solo)
        self.save()

    def enter_scores(self, a, b, solo=None):
        """The quickest way to a saved hand, which leaves the phone set to just the scores.

        A score that wins a standard match by itself is asked about.
        """
        self.open_entry()
        if solo is not None:
            self.choose_solo(solo)
        if self.find("[data-mode=scores]").get_attribute("aria-pressed") == "false":
            self.choose_mode("scores")
        for part, score in (("a", a), ("b", b)):
            self.field(part, "score").fill(format_points(Decimal(score)))
        self.save(anyway=max(a, b) >= STANDARD.target)
