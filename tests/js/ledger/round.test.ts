import assert from "node:assert/strict";
import { test } from "node:test";
import { newCopy } from "../../../static/js/ledger/copy";
import {
  companyAfter,
  lastSeats,
  matchesOf,
  roundsIn,
  sittingOut,
  tableNumbers,
} from "../../../static/js/ledger/round";
import { STANDARD } from "../../../static/js/rules/values";

const tables = [
  ["Ali", "Ayşe", "Can", "Elif"],
  ["Ece", "Oya", "Cem"],
];
const round = {
  tables,
  out: [],
  departed: [],
  after: 2,
  rules: STANDARD,
  started: "2026-03-01T23:50:00+03:00",
};
const ids = (changes: object): string[] =>
  matchesOf({ ...round, ...changes }, () => undefined).map(({ id }) => id);

void test("a round has the same ids past midnight, and other ids in another round or evening", () => {
  assert.deepEqual(ids({ started: "2026-03-02T00:10:00+03:00" }), ids({}));
  const all = [{}, { after: 3 }, { started: "2026-03-02T20:00:00+03:00" }].flatMap(ids);
  assert.equal(new Set(all).size, 6);
});

void test("starting a round again keeps a match in play, and replaces one that was deleted", () => {
  const [going, other] = matchesOf(round, () => undefined);
  const held = [going, { ...other, deleted: true }];
  const [kept, fresh] = matchesOf(round, (id) => held.find((copy) => copy.id === id));
  assert.equal(kept, going);
  assert.notEqual(fresh.id, other.id);
  assert.deepEqual([fresh.players, fresh.deleted], [tables[1], false]);
});

const match = (id: string, players: string, time: string, more = {}) => ({
  ...newCopy({ id, players: [...players], rules: STANDARD, started: `2026-03-01T${time}+03:00` }),
  in_play: false,
  ...more,
});

void test("tables keep the numbers that they were seated with, through a rematch", () => {
  const seated = matchesOf(round, () => undefined);
  const [first, second] = seated;
  assert.ok(first.started < second.started);
  assert.deepEqual(roundsIn(seated), [tables]);
  const again = { ...second, id: "again", started: "2026-03-02T00:30:00+03:00" };
  const numbers = tableNumbers([first, { ...second, rematch: "again" }, again]);
  assert.deepEqual([...numbers.values()], [1, 2, 2]);
  assert.equal(tableNumbers([first]).size, 0);
});

void test("a round's matches name who sits out, until they play or a later round says otherwise", () => {
  assert.ok(matchesOf(round, () => undefined).every((copy) => !("sitting_out" in copy)));
  const going = matchesOf({ ...round, out: ["x", "y"] }, () => undefined);
  for (const copy of going) assert.deepEqual(sittingOut([copy], String), ["x", "y"]);
  assert.deepEqual(sittingOut([...going, match("b", "xn", "23:55:00")], String), ["y"]);
  const later = match("b", "mn", "23:55:00", { sitting_out: ["z"] });
  assert.deepEqual(sittingOut([...going, later], String), ["z"]);
  assert.deepEqual(
    sittingOut(going, () => "merged"),
    ["merged"],
  );
  assert.deepEqual(sittingOut([], String), []);
});

void test("a tick holds until its person sits down or gets up", () => {
  const first = match("a", "abcd", "20:00:00");
  const ticked = { here: [..."abce"], seen: lastSeats([first], String) };
  const after = (...copies: (typeof first)[]): string =>
    companyAfter(ticked, copies, String).sort().join("");
  assert.equal(after(first), "abce");
  assert.equal(after(), "abce");
  const stints = [{ seat: 0, until: [2], name: "a" }];
  assert.equal(after({ ...first, players: [..."kbcd"], stints }), "bcek");
  assert.equal(after({ ...first, players: [..."xbcd"] }), "bcex");
  assert.equal(after(first, match("b", "dn", "21:00:00")), "abcden");
  const renamed = (name: string): string => name.replace("d", "z");
  assert.deepEqual(companyAfter(ticked, [match("a", "abcz", "20:00:00")], renamed), [..."abce"]);
});

const here = (...copies: ReturnType<typeof match>[]): string =>
  companyAfter({ here: [] }, copies, String).sort().join("");

void test("whoever is not in the match that carries the totals on has left", () => {
  const first = match("a", "abcd", "20:00:00", { abandoned: true, rematch: "b" });
  const next = match("b", "abc", "20:30:00");
  assert.equal(here(first, next), "abc");
  assert.equal(here(first), "abcd");
  assert.equal(here(first, next, match("c", "dn", "21:00:00")), "abcdn");
  const ticked = { here: [..."abcd"], seen: lastSeats([first], String) };
  assert.deepEqual(companyAfter(ticked, [first, next], String), [..."abc"]);
});

void test("whoever was unticked for a round has left, until they sit down or are ticked", () => {
  const first = match("a", "abcd", "20:00:00", { sitting_out: ["e"] });
  const one = match("b", "ab", "21:00:00", { departed: ["d"] });
  const two = match("c", "ce", "21:00:01", { departed: ["d"] });
  assert.equal(here(first, one, two), "abce");
  const stints = [{ seat: 0, until: [2], name: "a" }];
  assert.equal(here(first, { ...one, players: [..."db"], stints }, two), "bcde");
  const back = { here: [..."abcde"], seen: lastSeats([first, one, two], String) };
  assert.deepEqual(companyAfter(back, [first, one, two], String), [..."abcde"]);
});
