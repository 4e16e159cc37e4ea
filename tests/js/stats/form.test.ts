import assert from "node:assert/strict";
import { test } from "node:test";
import { playerTable } from "../../../static/js/rules/league";
import { chronicle } from "../../../static/js/stats/chronicle";
import { formOf, movesIn } from "../../../static/js/stats/form";
import { championsOf } from "../../../static/js/stats/year";
import { results } from "./made-up";

void test("form is a player's own last five, newest last", () => {
  assert.deepEqual(formOf(results("BA AB AB CD BA AB BA"), "A"), [true, true, false, true, false]);
});

void test("a move is over the whole of the latest evening, and a newcomer has none", () => {
  const on = (evening: string, text: string) => results(text).map((one) => ({ ...one, evening }));
  const matches = [...on("2026-01-01", "AB"), ...on("2026-01-08", "BA BA BA BC")];
  const moves = [...movesIn(playerTable(matches), matches)];
  assert.deepEqual(
    moves.map(([{ members }, move]) => [members[0], move]),
    [
      ["B", 1],
      ["C", 0],
      ["A", -2],
    ],
  );
});

void test("a table's cup goes to the year's champion, and not to a guest above them", () => {
  const matches = results("GX GX GX GX GX AB BA AB BA AB BA AB AB BA AB");
  const table = playerTable(matches);
  assert.deepEqual(table[0].members, ["G"]);
  assert.deepEqual(
    championsOf(table).flatMap(({ members }) => members),
    ["A"],
  );
  assert.deepEqual(chronicle({ year: "2026" }, matches).findings[0].players, ["A"]);
});
