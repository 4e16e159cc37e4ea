import assert from "node:assert/strict";
import { test } from "node:test";
import { matchesOf } from "../../../static/js/ledger/round";
import { STANDARD } from "../../../static/js/rules/values";

const tables = [
  ["Ali", "Ayşe", "Can", "Elif"],
  ["Ece", "Oya", "Cem"],
];
const round = { tables, after: 2, rules: STANDARD, started: "2026-03-01T23:50:00+03:00" };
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
