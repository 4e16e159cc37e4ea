import assert from "node:assert/strict";
import { test } from "node:test";
import { answerTo, holdingsOf, lacking, periodsOf } from "../../../static/js/formats/holdings";
import { requestFor, tallyOf } from "../../../static/js/formats/holdings";
import { readLink, writeLink } from "../../../static/js/formats/link";
import { exportOf, linkOf, packed, ridersOf } from "../../../static/js/formats/packing";
import { type Copy, edited, newCopy, relabelled } from "../../../static/js/ledger/copy";
import { correctHand, saveHand, setDeleted } from "../../../static/js/ledger/edits";
import { enrol } from "../../../static/js/ledger/enrolling";
import { NEW_GROUP } from "../../../static/js/ledger/group";
import { merge } from "../../../static/js/ledger/merge";
import { comingPlace } from "../../../static/js/ledger/sheet";
import { eveningOf } from "../../../static/js/ledger/time";
import { STANDARD } from "../../../static/js/rules/house";
import { problemsOf } from "../../../static/js/rules/problems";

let seed = 28;
const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
// As long and as hard to pack as the app's own.
const idAt = (time: number) =>
  time.toString(36).padStart(9, "0") +
  Array.from({ length: 12 }, () => random(16).toString(16)).join("");

const { group, people: seated } = enrol(NEW_GROUP, ["Ali", "Ayşe", "Can", "Elif"]);
const HOUR = 3_600_000;

function withHand(copy: Copy): Copy {
  const sides = [0, 1].map((seat) => ({
    seats: [seat, seat + 2],
    dirty: 1 + random(2),
    clean: random(2),
    table: 15 + random(30) / 2,
    hand: random(12) / 2,
  }));
  const id = idAt(Date.parse(copy.started) + random(HOUR));
  return saveHand(copy, { id, place: comingPlace(copy), sides });
}

function played(time: number): Copy {
  const started = `${new Date(time).toISOString().slice(0, 19)}+03:00`;
  let copy = newCopy({ id: idAt(time), seated, rules: STANDARD, started });
  for (let hand = 0; hand < 5; hand++) copy = withHand(copy);
  return copy;
}

/** Four matches every Friday for three years, newest first. */
const HELD = Array.from({ length: 624 }, (_, at) =>
  played(Date.UTC(2026, 11, 18, 22) - (Math.floor(at / 4) * 7 * 24 + (at % 4)) * HOUR),
);
const [RECENT, OLDER, OLDEST] = [HELD[9], HELD[60], HELD[600]];
const EVENING = { evening: "2026-12-18", copies: HELD.slice(0, 4) };

const without = (copy: Copy, held = HELD) => held.filter(({ id }) => id !== copy.id);
const changed = (copy: Copy, held = HELD) => held.map((one) => (one.id === copy.id ? copy : one));

function lacks(held: Copy[], senders: Copy[]): string[] {
  const holds = holdingsOf(senders, [], { matches: 20, months: 6 });
  const heard = readLink(linkOf(group, { copies: [] }, { holds })!).holds!;
  return periodsOf(lacking(held, heard), held);
}

const EDITS: Record<string, (copy: Copy) => Copy> = {
  "a hand": withHand,
  "a correction": (copy) => correctHand(copy, copy.hands[0].id, copy.hands[1].sides),
  "a clash": (copy) => saveHand(copy, { ...copy.hands[0], sides: copy.hands[1].sides }),
  "a note": (copy) => edited(copy, { note: "çay" }),
  "a deletion": (copy) => setDeleted(copy, true),
};

test("a missing match is named by its evening, or by its month or year once it is old", () => {
  assert.deepEqual(lacks(HELD, HELD), []);
  assert.deepEqual(lacks(without(RECENT), HELD), ["2026-12-04"]);
  assert.deepEqual(lacks(without(HELD[19]), HELD), ["2026-11-20"]);
  assert.deepEqual(lacks(without(OLDER), HELD), ["2026-09"]);
  assert.deepEqual(lacks(without(OLDEST), HELD), ["2024"]);
});

for (const [name, edit] of Object.entries(EDITS))
  test(`${name} is missed by the phone that is behind, and not by the one ahead`, () => {
    for (const copy of [RECENT, OLDER, OLDEST]) {
      const ahead = changed(edit(copy));
      const [period, ...others] = lacks(HELD, ahead);
      assert.ok(eveningOf(copy.started).startsWith(period) && !others.length);
      assert.deepEqual(lacks(ahead, HELD), []);
    }
  });

test("nor does a phone lack anything for having more matches, or a corrected date", () => {
  for (const copy of [RECENT, OLDER, OLDEST]) {
    assert.deepEqual(lacks(HELD, without(copy)), []);
    const moved = changed(edited(copy, { started: "2023-05-05T20:00:00+03:00" }));
    assert.deepEqual(lacks(moved, HELD), []);
    assert.ok(lacks(HELD, moved).length);
  }
});

test("two phones that each have what the other lacks are both told", () => {
  for (const at of [8, 60]) {
    const [one, other] = [without(HELD[at]), without(HELD[at + 1])];
    assert.deepEqual([lacks(one, other).length, lacks(other, one).length], [1, 1]);
  }
  const [one, other] = ["çay", "kahve"].map((note) => changed(edited(RECENT, { note })));
  assert.deepEqual([lacks(one, other), lacks(other, one)], [["2026-12-04"], ["2026-12-04"]]);
});

test("what no player sees is not missed", () => {
  assert.deepEqual(lacks(without(RECENT), changed(setDeleted(RECENT, true))), []);
  assert.deepEqual(lacks(HELD, changed(edited(RECENT, { rematch: "next" }))), []);
  assert.deepEqual(lacks(HELD, changed(setDeleted(setDeleted(OLDER, true), false))), []);
});

test("a tally is the same under other ids, after a link, and whoever merged first", () => {
  const [one, other] = [EDITS["a correction"](RECENT), withHand(RECENT)];
  const merged = merge(one, other);
  const [sent] = readLink(linkOf(group, { copies: [merged] })!).replica.matches;
  for (const copy of [merge(other, one), sent, relabelled(merged, (id) => `${id}x`)])
    assert.deepEqual(tallyOf(copy), tallyOf(merged));
});

test("a request is short, and its answer is just what is missing", () => {
  const corrected = EDITS["a correction"](OLDER);
  const [asker, friend] = [without(RECENT), changed(corrected)];
  const request = requestFor(asker, lacks(asker, friend));
  const payload = linkOf(group, { copies: [] }, { request })!;
  assert.ok(payload.length < 600, `${payload.length}`);
  assert.deepEqual(answerTo(readLink(payload).request!, friend), [RECENT, corrected]);
  assert.deepEqual(answerTo(request, asker), []);
});

test("four matches leave room to say what is held, and for a correction", () => {
  const corrected = EDITS["a correction"](OLDEST);
  const held = { group, matches: changed(corrected) };
  const riders = ridersOf(held, EVENING.evening, [...HELD.slice(0, 12), corrected]);
  const payload = packed(held, EVENING, riders, 2250)!;
  assert.ok(payload.length <= 2250);
  const { replica, holds } = readLink(payload);
  const ids = replica.matches.map(({ id }) => id);
  assert.ok([...EVENING.copies, corrected].every(({ id }) => ids.includes(id)));
  assert.deepEqual(periodsOf(lacking(without(RECENT), holds!), HELD), ["2024", "2026-12-04"]);
});

test("spare room repeats the previous evening, and too little leaves the link unwritten", () => {
  const held = { group, matches: HELD.slice(3) };
  const short = { ...EVENING, copies: [HELD[3]] };
  const { replica } = readLink(packed(held, short, ridersOf(held, short.evening, []), 2250)!);
  const evenings = replica.matches.map(({ started }) => eveningOf(started));
  assert.deepEqual(evenings, [...Array<string>(4).fill("2026-12-11"), "2026-12-18"]);
  assert.equal(packed(held, short, [], 300), undefined);
});

test("notes that make no sense are refused", () => {
  const reasonFor = (link: unknown) => {
    const document = { ...JSON.parse(exportOf(group, { copies: [] })), link };
    return problemsOf(() => readLink(writeLink(JSON.stringify(document))!))[0]?.reason;
  };
  assert.equal(reasonFor({ holds: [["2026-02", 1, 1, 1, 1]] }), undefined);
  assert.equal(reasonFor({ wants: [] }), "newer_link");
  for (const period of ["2026-02-30", "2026-13", "", "2026-1", 2026])
    assert.ok(reasonFor({ asks: [period] }), String(period));
  for (const holds of [[[]], [["2026", 0, 1, 1, 1]], [["2026", 1, 1, "1", 1]], "all", [null]])
    assert.ok(reasonFor({ holds }), JSON.stringify(holds));
});
