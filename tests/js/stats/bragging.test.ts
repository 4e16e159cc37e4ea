import assert from "node:assert/strict";
import { test } from "node:test";
import { yearCard } from "../../../static/js/screens/league/year-card";
import { cardText } from "../../../static/js/ui/picture/card";
import type { Summary } from "../../../static/js/stats/summary";
import { match, played, results, rubik } from "./made-up";

const year = (matches: Summary[], name?: string): string[] =>
  cardText(yearCard(matches, "2026", name))
    .split("\n")
    .slice(1);

void test("a year's titles are those of the group, and of each player", () => {
  const matches = [
    ...results("ABCD ABCD ABCD BADC ABCD ABCD CB AD"),
    ...["AB", "AB", "DB"].map(rubik),
    played("BA", [100, 20], [170.5, 140]),
  ];
  assert.deepEqual(year(matches), [
    "Champion: A, Strength 65.0 (won 8 of 10) 🏆",
    "Best pair: A & C, 62.5 (won 5 of 6)",
    "Most rubiks given: A, 2",
    "Most rubiks gone: B, 3",
    "Biggest hand: B, 170½",
    "Most wins in a row: A, 5",
    "Matches: 12",
  ]);
  assert.deepEqual(year(matches, "B"), [
    "League table: No. 4 in the table, Strength 33.3 (won 2 of 11)",
    "Best partner: D, 37.5 (won 1 of 6)",
    "Nemesis: A & C, +5 (ahead by 5)",
    "Rubiks suffered: 3",
    "Biggest hand: 170½",
  ]);
  assert.equal(year(matches, "D")[2], "Nemesis: A, 6–1 (ahead by 5)");
  assert.equal(year(matches, "A")[0], "Champion: A, Strength 65.0 (won 8 of 10) 🏆");
});

void test("equals share a title, even from different matches", () => {
  const matches = [
    ...results("ABCD ABCD ABCD ABCD ABCD ABCD ABCD ABCD ABCD ABCD"),
    ...[played("EF", [99, 0]), played("GH", [0, 99])],
  ];
  assert.deepEqual(year(matches).slice(0, -1), [
    "Champion: A & C, Strength 75.0 (won 10 of 10) 🏆",
    "Best pair: A & C, 75.0 (won 10 of 10)",
    "Biggest hand: E & H, 99",
    "Most wins in a row: A & C, 10",
  ]);
});

void test("a title needs enough matches, and past results show no hand", () => {
  assert.deepEqual(year([match("ABCD"), rubik("ABCD")]), ["Played: 2"]);
  // The guest is top of the table, after only five.
  const matches = results("GX GX GX GX GX AB BA AB BA AB BA AB AB BA AB");
  assert.equal(year(matches)[0], "Champion: A, Strength 55.0 (won 6 of 10) 🏆");
  assert.match(year(matches, "G")[0], /^League table: No. 1 .*\)$/);
});
