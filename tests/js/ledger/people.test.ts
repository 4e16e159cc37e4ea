import assert from "node:assert/strict";
import { test } from "node:test";
import { changesBetween } from "../../../static/js/ledger/changes";
import { type Copy, newCopy, peopleIn } from "../../../static/js/ledger/copy";
import { enrol } from "../../../static/js/ledger/enrolling";
import {
  type GroupValue,
  nameIn,
  NEW_GROUP,
  withMerged,
  withNames,
} from "../../../static/js/ledger/group";
import { meet } from "../../../static/js/ledger/meeting";
import { merge } from "../../../static/js/ledger/merge";
import { rematchOf } from "../../../static/js/ledger/rematch";
import { takeOver } from "../../../static/js/ledger/seating";
import { problemsOf } from "../../../static/js/rules/problems";
import { STANDARD as rules } from "../../../static/js/rules/values";
import { summaryOf } from "../../../static/js/stats/summary";

const started = "2026-03-01T20:00:00+03:00";
const { group, people } = enrol(NEW_GROUP, ["Ali", "Can", "SILA"]);
const [ali, can, sila] = people;
const match = (...seated: string[]): Copy => newCopy({ id: "m", seated, rules, started });
const renamed = (from: GroupValue, id: string, name: string, copies?: Copy[]): GroupValue =>
  withNames(from, new Map([[id, { name }]]), copies);

test("a chosen person stays that person, and a typed name is whoever has it now", () => {
  const later = enrol(renamed(group, ali, "Ali K."), ["Ali"]);
  assert.deepEqual(enrol(later.group, [{ person: ali, typed: "Ali" }, "ali"]).people, [
    ali,
    ...later.people,
  ]);
});

test("two spellings of one player are refused, and otherwise they are two newcomers", () => {
  const [{ reason, facts }] = problemsOf(() => enrol(group, ["Sıla", "Sila"]));
  assert.deepEqual([reason, facts], ["same_name", { name: "SILA" }]);
  assert.equal(enrol(NEW_GROUP, ["Sıla", "Sila"]).group.players.length, 2);
});

test("a rename reads no match, and leaves its summary as it was", () => {
  const unreadable = new Proxy([], { get: () => assert.fail("it read the matches") });
  const after = renamed(group, ali, "Ali K.", unreadable);
  const copy = match(ali, can);
  assert.equal(nameIn(after, ali), "Ali K.");
  assert.equal(summaryOf(after, copy), summaryOf(group, copy));
});

test("after a merge, figures go to one player, who returns to a match under the id they had in it", () => {
  const merged = withMerged(group, sila, ali, []);
  const [one, other] = [ali, sila].map((id) => summaryOf(merged, match(id, can)).players);
  assert.deepEqual(one, other);
  const {
    group: all,
    people: [ece],
  } = enrol(merged, ["Ece"]);
  const away = takeOver(all, match(sila, can), 0, ece, [1]);
  assert.deepEqual(peopleIn(takeOver(all, away, 0, ali, [2])).sort(), [sila, can, ece].sort());
});

test("two phones that each enrol a substitute agree on the match and on its rematch", () => {
  const [a, b] = [0, 1].map(() => {
    const enrolled = enrol(group, ["Nur"]);
    const copy = takeOver(enrolled.group, match(ali, can), 1, enrolled.people[0], [1]);
    const { next } = rematchOf(
      enrolled.group,
      copy,
      { seated: copy.seated, rules, started },
      () => undefined,
    );
    return { group: enrolled.group, matches: [copy, next] };
  });
  const met = meet(a, b).group;
  assert.equal(met.players.length, 4);
  assert.equal(a.matches[1].id, b.matches[1].id);
  const merged = merge(a.matches[0], b.matches[0]);
  assert.deepEqual(merged, merge(b.matches[0], a.matches[0]));
  for (const { matches } of [a, b]) assert.deepEqual(changesBetween(met, matches[0], merged), []);
});
