import assert from "node:assert/strict";
import { test } from "node:test";
import { type Copy, edited, newCopy } from "../../../static/js/ledger/copy";
import { withRetakesJoined } from "../../../static/js/ledger/derived-ids";
import { correctHand, saveHand, setDeleted, settleClash } from "../../../static/js/ledger/edits";
import { NEW_GROUP } from "../../../static/js/ledger/group";
import { merge } from "../../../static/js/ledger/merge";
import { parted } from "../../../static/js/ledger/parting";
import { rematchOf } from "../../../static/js/ledger/rematch";
import { matchesOf } from "../../../static/js/ledger/round";
import { comingPlace, sheetOf } from "../../../static/js/ledger/sheet";
import { STANDARD as rules } from "../../../static/js/rules/values";

const seated = ["ali", "can"];
const EIGHT = Date.parse("2026-03-01T20:00:00+03:00");
const at = (minutes: number): string =>
  new Date(EIGHT + (minutes + 180) * 60_000).toISOString().slice(0, 19) + "+03:00";
const sides = (...scores: number[]) => scores.map((score, seat) => ({ seats: [seat], score }));

/** Each hand is the minute in which it was saved, and two scores. */
const played = (copy: Copy, ...hands: number[][]): Copy =>
  hands.reduce((before, [minute, ...scores]) => {
    const id = (EIGHT + minute * 60_000).toString(36).padStart(9, "0") + "0".repeat(12);
    return saveHand(before, { id, place: comingPlace(before), sides: sides(...scores) });
  }, copy);

const scoresOn = (copy: Copy): string =>
  sheetOf(copy)
    .hands.map((hand) => hand.sides.map(({ score }) => score).join("/"))
    .join(" ");

const won = played(newCopy({ id: "won", seated, rules, started: at(-60) }), [-5, 260, 0]);

const rematch = (minute: number, previous = won, held: Copy[] = []): Copy =>
  rematchOf(NEW_GROUP, previous, { seated, rules, started: at(minute) }, (id) =>
    held.find((copy) => copy.id === id),
  ).next;

function round(minute: number): Copy {
  const start = { tables: [seated], out: [], departed: [], after: 1, rules, started: at(minute) };
  return newCopy({ ...matchesOf(start, () => undefined)[0], seated });
}

/** What a phone holds once it has taken in all of these. */
function met(...copies: Copy[]): Copy[] {
  const held = new Map<string, Copy>();
  for (const copy of copies) {
    held.set(copy.id, merge(held.get(copy.id) ?? copy, copy));
    for (const changed of withRetakesJoined([...held.values()])) held.set(changed.id, changed);
  }
  assert.deepEqual(withRetakesJoined([...held.values()]), []);
  return [...held.values()].sort((a, b) => a.id.localeCompare(b.id));
}

const counting = (copies: Copy[]): Copy[] => copies.filter(({ deleted }) => !deleted);

for (const begin of [rematch, round])
  void test(`a ${begin.name} is one match within minutes and two after ninety, at any hour`, () => {
    for (let minute = 0; minute < 24 * 60; minute += 7) {
      const early = played(begin(minute), [minute + 30, 10, 20]);
      for (const gap of [0, 1, 10, 30]) {
        const late = played(begin(minute + gap), [minute + 31, 10, 20], [minute + 40, 5, 6]);
        assert.deepEqual(counting(met(early, late)).map(scoresOn), ["10/20 5/6"]);
        assert.deepEqual(met(late, early), met(early, late));
      }
      assert.equal(counting(met(early, begin(minute + 90))).length, 2);
    }
  });

// A slot ends at a quarter past eight.
const [original, retake] = [rematch(14), played(rematch(16), [20, 1, 2])];

void test("what is done to a retake by a phone that has yet to hear reaches the one match", () => {
  assert.notEqual(original.id, retake.id);
  const corrected = correctHand(retake, retake.hands[0].id, sides(3, 4));
  assert.deepEqual(counting(met(original, retake, corrected)).map(scoresOn), ["3/4"]);
  const playedOn = played(retake, [30, 5, 6]);
  assert.deepEqual(counting(met(original, retake, playedOn)).map(scoresOn), ["1/2 5/6"]);
});

void test("a joined match stays deleted, is what its previous match leads to, and has one rematch", () => {
  const [joined, spare, previous] = met(edited(won, { rematch: retake.id }), original, retake);
  assert.equal(previous.rematch, original.id);
  assert.deepEqual(counting(met(spare, setDeleted(joined, true), retake, original)), []);
  assert.equal(rematch(17, won, [joined, spare]).id, original.id);
  assert.equal(rematch(70, original).id, rematch(70, retake).id);
});

const sharingAnId = (minute: number, ...hands: number[][]): Copy =>
  played(newCopy({ id: "shared", seated, rules, started: at(minute) }), ...hands);

function part(joined: Copy, known?: Copy): Copy[] {
  const both = parted(joined, known);
  assert.ok(both);
  assert.ok(both.every((copy) => !sheetOf(copy).clashes.length));
  return both;
}

const SHORT = [
  [10, 130, 40],
  [20, 140, 50],
];
const LONG = [
  [10, 10, 90],
  [20, 20, 90],
  [30, 30, 90],
];
const later = (hands: number[][]): number[][] =>
  hands.map(([minute, ...scores]) => [minute + 90, ...scores]);

void test("two joined matches part into what each phone had, whichever is longer or unfinished", () => {
  const twinned = [LONG[0], [25, 1, 1], LONG[2]];
  const pairs = [
    [SHORT, LONG],
    [LONG, SHORT],
    [SHORT.slice(0, 1), LONG],
    [LONG, SHORT.slice(0, 1)],
    [LONG, twinned],
  ];
  for (const [one, other] of pairs) {
    const [early, late] = [sharingAnId(0, ...one), sharingAnId(90, ...later(other))];
    const [first, second] = part(merge(early, late));
    assert.deepEqual([first, second].map(scoresOn), [early, late].map(scoresOn));
    assert.deepEqual([first.started, second.started], [at(10), at(90)]);
    assert.deepEqual(part(merge(late, early)), [first, second]);
    for (const old of [early, late]) assert.deepEqual(merge(first, old), first);
  }
});

void test("a clash that was settled by mistake parts too", () => {
  const [early, late] = [sharingAnId(0, ...SHORT), sharingAnId(90, ...later(LONG))];
  const ids = [early, late].map(({ hands }) => hands[0].id);
  const settled = settleClash(merge(early, late), ids, [ids[1]]);
  assert.deepEqual(part(settled).map(scoresOn), [early, late].map(scoresOn));
});

void test("hands that come after the parting go to the same second match", () => {
  const [early, late] = [sharingAnId(0, ...LONG), sharingAnId(90, ...later(SHORT))];
  const [first, second] = part(merge(early, sharingAnId(90, later(SHORT)[0])));
  const again = part(merge(first, late), second);
  assert.deepEqual(again.map(scoresOn), [early, late].map(scoresOn));
  assert.equal(again[1].id, second.id);
});
