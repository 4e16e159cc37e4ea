import assert from "node:assert/strict";
import { test } from "node:test";
import { NO_PLACES } from "../../static/js/ledger/beginning";
import { newCopy } from "../../static/js/ledger/copy";
import { STANDARD } from "../../static/js/rules/house";
import {
  dealingPlace,
  drawLots,
  followOwners,
  type LeftMatch,
  leftMatch,
  NO_CHOICES,
  sideStarts,
  withTotal,
} from "../../static/js/screens/new-match/choices";

const places = (names: string): string[] => NO_PLACES.map((_, at) => names.split(" ")[at] ?? "");

const match = (names: string, start: number[], first_dealer = 0): LeftMatch =>
  leftMatch(
    newCopy({ seated: names.split(" "), start, first_dealer, rules: STANDARD, started: "" }),
    names.split(" "),
  );

/** Each side's total, or the totals that it is asked to choose from. */
const starts = (names: string, from?: LeftMatch, choices = NO_CHOICES): unknown[] =>
  sideStarts(followOwners(choices, places(names), from), from).map(
    ({ total, candidates }) => total ?? candidates,
  );

const two = match("Ali Ayşe", [90, 20]);
const three = match("Ali Ayşe Can", [15, 15, 120], 1);
const four = match("Ali Ayşe Can Elif", [50, 70, 50, 70], 3);

test("a total goes on unasked only where it is everyone's own", () => {
  assert.deepEqual(starts("Ali Ayşe Can", two), ["90", "20", ["0", "90", "20"]]);
  assert.deepEqual(starts("Ali Nur", two), ["90", ["0", "90", "20"]]);
  assert.deepEqual(starts("Ali Ayşe Can Nur", three), [
    ["15", "120"],
    ["15", "0", "120"],
  ]);
  assert.deepEqual(starts("Ali  Can", three), ["15", "120"]);
  assert.deepEqual(starts(" Ayşe Can Elif", four), ["70", "50", "70"]);
  assert.deepEqual(starts("Ali  Can", four), ["50", "50"]);
  assert.deepEqual(starts("Ayşe Ali Elif Can", four), ["70", "50"]);
  assert.deepEqual(starts("Ali Can Elif Ayşe", four), [
    ["50", "70"],
    ["50", "70"],
  ]);
  assert.deepEqual(starts("Ali Ayşe Can", match("Ali Ayşe", [0, 0])), ["0", "0", "0"]);
});

test("a total from paper stays with its player", () => {
  const typed = withTotal(followOwners(NO_CHOICES, places("Ali Ayşe Can")), [2], "120");
  assert.deepEqual(starts("Can Ali Ayşe", undefined, typed), ["120", "", ""]);
  assert.deepEqual(starts("Ali Ayşe Cansu", undefined, typed), ["", "", "120"]);
  assert.deepEqual(starts("Ali Can Nur", undefined, typed), ["", "120", ""]);
  assert.deepEqual(starts("Ali Ayşe Can Nur", undefined, typed), [["0", "120"], ""]);
});

test("the deal passes on, to the next player who stays", () => {
  const dealer = (names: string, from: LeftMatch): string =>
    places(names)[dealingPlace(followOwners(NO_CHOICES, places(names), from), from)];
  assert.equal(dealer("Ali Can Nur Ayşe", three), "Ayşe");
  assert.equal(dealer("Ali  Can", three), "Can");
  assert.equal(dealer("Ayşe Ali Can", four), "Ali");
  assert.equal(dealer(" Nur Ece", four), "Nur");
});

test("the chosen dealer deals wherever they sit, and however their name is retyped", () => {
  const chosen = { ...followOwners(NO_CHOICES, places("Ali Ayşe Can")), dealer: 1 };
  const dealer = (names: string): string =>
    places(names)[dealingPlace(followOwners(chosen, places(names)))];
  assert.equal(dealer("Ali Can Nur Ayşe"), "Ayşe");
  assert.equal(dealer("Ali Ayşegül Can"), "Ayşegül");
  assert.equal(dealer("Ali Can"), "Ali");
});

void test("lots seat everyone once, and give each of them the deal at times", () => {
  const draws = Array.from({ length: 60 }, (_, seed) =>
    drawLots(["Ali", "", "Can", "Elif"], String(seed)),
  );
  for (const { order } of draws)
    assert.deepEqual([...order.slice(0, 3).sort(), order[3]], [0, 2, 3, 1]);
  assert.equal(new Set(draws.map(({ order }) => order.join())).size, 6);
  assert.deepEqual(new Set(draws.map(({ dealer }) => dealer)), new Set([0, 2, 3]));
});
