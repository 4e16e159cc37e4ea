import assert from "node:assert/strict";
import { test } from "node:test";
import { type Copy, newCopy } from "../../../static/js/ledger/copy";
import { NEW_GROUP, withPeople } from "../../../static/js/ledger/group";
import {
  companyAfter,
  lastSeats,
  matchesOf,
  roundsIn,
  sittingOut,
  tableNumbers,
} from "../../../static/js/ledger/round";
import { STANDARD } from "../../../static/js/rules/values";

// In a group that knows nobody, each id is drawn as itself.
const group = NEW_GROUP;
const person = (id: string, name: string, ...former: string[]) => ({
  id,
  name,
  short: "",
  former,
  edits: {},
});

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
const begun = (changes = {}): Copy[] =>
  matchesOf({ ...round, ...changes }, () => undefined).map((one, at) =>
    newCopy({ ...one, seated: tables[at] }),
  );
const ids = (changes: object): string[] =>
  matchesOf({ ...round, ...changes }, () => undefined).map(({ id }) => id);

void test("a round has the same ids a moment later, and other ids in another round or evening", () => {
  assert.deepEqual(ids({ started: "2026-03-01T23:51:00+03:00" }), ids({}));
  const all = [{}, { after: 3 }, { started: "2026-03-02T20:00:00+03:00" }].flatMap(ids);
  assert.equal(new Set(all).size, 6);
});

void test("starting a round again keeps a match in play, and replaces one that was deleted", () => {
  const [going, other] = begun();
  const held = [going, { ...other, deleted: true }];
  const [kept, fresh] = matchesOf(round, (id) => held.find((copy) => copy.id === id));
  assert.equal(kept.id, going.id);
  assert.notEqual(fresh.id, other.id);
});

const match = (id: string, players: string, time: string, more = {}) => ({
  ...newCopy({ id, seated: [...players], rules: STANDARD, started: `2026-03-01T${time}+03:00` }),
  in_play: false,
  ...more,
});

void test("tables keep the numbers that they were seated with, through a rematch", () => {
  const seated = begun();
  const [first, second] = seated;
  assert.ok(first.started < second.started);
  assert.deepEqual(roundsIn(group, seated), [tables]);
  const again = { ...second, id: "again", started: "2026-03-02T00:30:00+03:00" };
  const numbers = tableNumbers(group, [first, { ...second, rematch: "again" }, again]);
  assert.deepEqual([...numbers.values()], [1, 2, 2]);
  assert.equal(tableNumbers(group, [first]).size, 0);
});

void test("a round's matches name who sits out, until they play or a later round says otherwise", () => {
  assert.ok(begun().every((copy) => !("sitting_out" in copy)));
  const going = begun({ out: ["x", "y"] });
  for (const copy of going) assert.deepEqual(sittingOut(group, [copy]), ["x", "y"]);
  assert.deepEqual(sittingOut(group, [...going, match("b", "xn", "23:55:00")]), ["y"]);
  const later = match("b", "mn", "23:55:00", { sitting_out: ["z"] });
  assert.deepEqual(sittingOut(group, [...going, later]), ["z"]);
  assert.deepEqual(sittingOut(withPeople(group, [person("m", "merged", "x", "y")]), going), [
    "merged",
  ]);
  assert.deepEqual(sittingOut(group, []), []);
});

void test("a tick holds until its person sits down or gets up", () => {
  const first = match("a", "abcd", "20:00:00");
  const ticked = { here: [..."abce"], seen: lastSeats(group, [first]) };
  const after = (...copies: (typeof first)[]): string =>
    companyAfter(group, ticked, copies).sort().join("");
  assert.equal(after(first), "abce");
  assert.equal(after(), "abce");
  const stints = [{ seat: 0, until: [2], person: "a" }];
  assert.equal(after({ ...first, seated: [..."kbcd"], stints }), "bcek");
  assert.equal(after({ ...first, seated: [..."xbcd"] }), "bcex");
  assert.equal(after(first, match("b", "dn", "21:00:00")), "abcden");
});

const here = (...copies: ReturnType<typeof match>[]): string =>
  companyAfter(group, { here: [] }, copies).sort().join("");

void test("whoever is not in the match that carries the totals on has left", () => {
  const first = match("a", "abcd", "20:00:00", { abandoned: true, rematch: "b" });
  const next = match("b", "abc", "20:30:00");
  assert.equal(here(first, next), "abc");
  assert.equal(here(first), "abcd");
  assert.equal(here(first, next, match("c", "dn", "21:00:00")), "abcdn");
  const ticked = { here: [..."abcd"], seen: lastSeats(group, [first]) };
  assert.deepEqual(companyAfter(group, ticked, [first, next]), [..."abc"]);
});

void test("whoever was unticked for a round has left, until they sit down or are ticked", () => {
  const first = match("a", "abcd", "20:00:00", { sitting_out: ["e"] });
  const one = match("b", "ab", "21:00:00", { departed: ["d"] });
  const two = match("c", "ce", "21:00:01", { departed: ["d"] });
  assert.equal(here(first, one, two), "abce");
  const stints = [{ seat: 0, until: [2], person: "a" }];
  assert.equal(here(first, { ...one, seated: [..."db"], stints }, two), "bcde");
  const back = { here: [..."abcde"], seen: lastSeats(group, [first, one, two]) };
  assert.deepEqual(companyAfter(group, back, [first, one, two]), [..."abcde"]);
});
