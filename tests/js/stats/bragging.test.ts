import assert from "node:assert/strict";
import { test } from "node:test";
import { yearCard } from "../../../static/js/screens/league/year-card";
import { partnershipTable } from "../../../static/js/rules/league";
import { championsOf } from "../../../static/js/stats/year";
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
    "Champion: A, Strength 65.0 🏆",
    "Match of the year: A & C, won by 60 points (1 Mar 2026 · 260–200 against B & D)",
    "Best pair: A & C, Strength 62.5",
    "Most rubiks given: A, 2 times",
    "Biggest hand: B, 170½ points (1 Mar 2026)",
    "Most wins in a row: A, 5 matches (1 Mar 2026)",
    "Most rubiks gone: B, 3 times",
    "Wins: D, 2 matches",
    "12 matches",
  ]);
  assert.deepEqual(year(matches, "B"), [
    "No. 4 in the table: B, Strength 33.3 (won 2 of 11)",
    "Best partner: D, Strength 37.5 (won 1 of 6)",
    "Nemesis: A, ahead by 5 matches (7–2)",
    "Nemesis: C, ahead by 5 matches (6–1)",
    "Rubiks suffered: 3 times",
    "Biggest hand: 170½ points",
  ]);
  assert.equal(year(matches, "D")[2], "Nemesis: A, ahead by 5 matches (6–1)");
  assert.equal(year(matches, "A")[0], "Champion: A, Strength 65.0 (won 8 of 10) 🏆");
});

void test("equals share a title, even from different matches", () => {
  const matches = [
    ...results("ABCD ABCD ABCD ABCD ABCD ABCD ABCD ABCD ABCD ABCD"),
    ...[played("EF", [99, 0]), played("GH", [0, 99])],
  ];
  assert.deepEqual(year(matches).slice(0, -1), [
    "Champion: A & C, Strength 75.0 🏆",
    "Match of the year: A & C, won by 60 points (1 Mar 2026 · 260–200 against B & D)",
    "Best pair: A & C, Strength 75.0",
    "Biggest hand: E & H, 99 points",
    "Most wins in a row: A & C, 10 matches (1 Mar 2026)",
    "Never went rubik: B, 10 matches",
    "Never went rubik: D, 10 matches",
  ]);
});

void test("a title needs enough matches, and past results show no hand", () => {
  assert.deepEqual(year([match("ABCD"), rubik("ABCD")]), ["All told: 2 matches"]);
  // The guest is top of the table, after only five.
  const matches = results("GX GX GX GX GX AB BA AB BA AB BA AB AB BA AB");
  assert.equal(year(matches)[0], "Champion: A, Strength 55.0 🏆");
  assert.match(year(matches, "G")[0], /^No. 1 .*\)$/);
});

void test("the table of partners marks the pair that the year names", () => {
  // A and C have five wins in five, and E and G six in ten.
  const matches = results(`${"ABCD ".repeat(5)}${"EFGH ".repeat(6)}FEHG FEHG FEHG FEHG`);
  assert.ok(year(matches).includes("Best pair: A & C, Strength 66.7"));
  const marked = championsOf(partnershipTable(matches)).map(({ members }) => members);
  assert.deepEqual(marked, [["A", "C"]]);
});
