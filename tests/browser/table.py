"""What goes wrong at a table, and waiting for it to come right."""

from contextlib import contextmanager

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

STORED = """async () => {
  const done = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
  const [found] = await indexedDB.databases();
  if (!found) return {groups: [], matches: []};
  const database = await done(indexedDB.open(found.name));
  const all = name => done(database.transaction(name).objectStore(name).getAll());
  const stored = {};
  for (const name of ["groups", "matches", "unreadable"]) stored[name] = await all(name);
  database.close();
  return stored;
}"""
EMPTY_DATABASE = """([version, stores]) => new Promise(done => {
  const name = "kanasta" + location.pathname.replace("/service-worker.js", "");
  indexedDB.deleteDatabase(name);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("groups", {keyPath: "uid"});
    opening.result.createObjectStore("unreadable", {autoIncrement: true});
    const matches = opening.result.createObjectStore("matches", {keyPath: ["group", "id"]});
    matches.createIndex("time", ["group", "time"]);
    matches.createIndex("unsent", "unsent");
    for (const store of stores)
      if (!opening.result.objectStoreNames.contains(store)) opening.result.createObjectStore(store);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""

# Only the faults come back, since carrying axe's whole report costs as much as making it.
AXE_FAULTS = """async rules => {
  const {violations} = await axe.run({resultTypes: ["violations"], rules});
  return violations.map(({id, nodes}) => [id, nodes.map(node => node.target)]);
}"""


def arrives(phone, condition):
    """Waits inside the browser, since routes are answered only while Playwright runs."""
    for _ in range(300):
        if result := condition():
            return result
        phone.page.wait_for_timeout(100)
    return pytest.fail("it never happened")


def visit(phone, place):
    """One of the four places at the bottom of the screen. A sheet has none, so it is left first."""
    expect(phone.find(".places, #sheet")).to_be_visible()
    if phone.find("#sheet").count():
        phone.tap(".masthead .back")
    phone.tap(f".places a:text-is('{place}')")
    expect(phone.find(".places [aria-current]")).to_have_text(place)


def stored(phone):
    return phone.page.evaluate(STORED)


def put_in_storage(phone, records):
    phone.page.evaluate(
        """records => new Promise(async done => {
          const opening = indexedDB.open((await indexedDB.databases())[0].name);
          opening.onsuccess = () => {
            const writing = opening.result.transaction(Object.keys(records), "readwrite");
            for (const name in records)
              for (const record of records[name]) writing.objectStore(name).put(record);
            writing.oncomplete = () => done(opening.result.close());
          };
        })""",
        records,
    )


def as_released(phone, left):
    """Gives the phone the storage of a release, from a page on which no app runs."""
    schema = [left.get("version", 1), [*left["indexedDB"]]]
    phone.go("/service-worker.js").page.evaluate(EMPTY_DATABASE, schema)
    put_in_storage(phone, left["indexedDB"])
    phone.page.evaluate("kept => Object.assign(localStorage, kept)", left.get("localStorage", {}))
    return phone


def wipe_storage(phone):
    """As the browser's own settings do."""
    wipe = {"origin": phone.page.evaluate("location.origin")}
    wipe["storageTypes"] = "indexeddb,local_storage"
    phone.context.new_cdp_session(phone.page).send("Storage.clearDataForOrigin", wipe)


def still_unsent(phone):
    return [match["id"] for match in stored(phone)["matches"] if match.get("unsent")]


def scores_of(api, match):
    return [hand["sides"][0]["score"] for hand in api.hands(match)]


@contextmanager
def offline(phone):
    """Once the whole app is on the phone."""
    phone.loaded()
    phone.context.set_offline(True)
    yield
    phone.context.set_offline(False)


@contextmanager
def replies_lost(phone):
    """Requests reach the server, and the phone never hears back."""
    phone.page.evaluate("""() => {
      window.realFetch = fetch;
      window.fetch = async (address, options) => {
        const reply = await realFetch(address, options);
        if (address.includes("/sync")) throw new TypeError("The reply was lost");
        return reply;
      };
    }""")
    yield
    phone.page.evaluate("() => { window.fetch = realFetch }")


def stop_sending(phone):
    """In this tab, for good. A route would let out a request that is made as the page is left."""
    script = """() => {
      const realFetch = fetch;
      window.fetch = (address, options) =>
        address.includes("/sync/matches")
          ? Promise.reject(new TypeError("It was not sent"))
          : realFetch(address, options);
    }"""
    phone.page.add_init_script(f"({script})()")
    phone.page.evaluate(script)


def axe_faults(page, rules=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(AXE_FAULTS, rules or {})


def violations(phone):
    """What axe finds, and whether the page is too wide."""
    phone.lettered().drawn()
    # A sticky bar covers whatever scrolls under it, which axe would call a small target.
    phone.find("[data-foot], .dock, .places").evaluate_all(
        "bars => bars.forEach(bar => bar.style.position = 'static')"
    )
    faults = axe_faults(phone.page, {"target-size": {"enabled": True}})
    if (
        phone.page.evaluate("document.documentElement.scrollWidth")
        > phone.page.viewport_size["width"]
    ):
        faults.append("scrolls sideways")
    return faults
