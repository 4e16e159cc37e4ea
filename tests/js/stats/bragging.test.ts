import assert from "node:assert/strict";
import { test } from "node:test";
import { type Copy, newCopy } from "../../../static/js/ledger/copy";
import { NEW_GROUP } from "../../../static/js/ledger/group";
import { teams } from "../../../static/js/rules/records";
import { STANDARD } from "../../../static/js/rules/values";
import { yearCard } from "../../../static/js/screens/league/year-card";
import { cardText } from "../../../static/js/ui/picture/card";
import { newsOf } from "../../../static/js/stats/news";
import { type Summary, summaryOf } from "../../../static/js/stats/summary";

/** Each name is a letter, and the first seat wins. */
const match = (seats: string, details: Partial<Copy> = {}, loser = 200): Summary =>
  summaryOf(
    NEW_GROUP,
    newCopy({
      seated: [...seats],
      rules: STANDARD,
      started: "2026-03-01T20:00:00+03:00",
      result: [...seats].map((_name, seat) =>
        teams(seats.length)[0].includes(seat) ? 260 : loser,
      ),
      ...details,
    }),
  );

const results = (text: string): Summary[] => text.split(" ").map((seats) => match(seats));
const rubik = (seats: string): Summary => match(seats, {}, 0);

const played = (seats: string, ...scores: number[][]): Summary =>
  match(seats, {
    result: null,
    hands: scores.map((hand, index) => ({
      ...{ id: `h${index}`, twins: [], place: [index + 1], state: "live", edits: {} },
      ...{ dealer: null, trump: null, corrections: [] },
      sides: hand.map((score, seat) => ({ seats: [seat], score })),
    })),
  });

const year = (matches: Summary[], name?: string): string[] =>
  cardText(yearCard(matches, "2026", name))
    .split("\n")
    .slice(1);

function news(matches: Summary[], at = matches.length - 1): string | undefined {
  const found = newsOf(matches[at], matches, String);
  return found && `${found.kind} ${found.players.join("")} ${found.value}`;
}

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

void test("a record is news only when it beats an earlier one", () => {
  const first = played("AB", [150, 0], [150, 200]);
  assert.equal(news([first]), undefined);
  assert.equal(news([first, played("AB", [200, 140], [70, 0])]), undefined);
  assert.equal(news([first, played("AB", [100, 201], [200, 0])]), "biggest_hand B 201");
  const comeback = (behind: number) => played("AB", [0, behind], [130, 90], [130, 0]);
  assert.equal(news([comeback(50), comeback(60)]), "comeback A 60");
  assert.equal(news(results("AB AB AB")), "winning_streak A 3");
});

void test("a streak of three is news when it is made, goes on or ends", () => {
  const after = (text: string) => news(results(`XY XY XY XY XY XY XY XY ${text}`));
  assert.equal(after("AB AB"), undefined);
  assert.equal(after("AB AB BA"), undefined);
  assert.equal(after("ABCD ABCD ABCD"), "wins AC 3");
  assert.equal(after("AB AC AD AE"), "wins A 4");
  assert.equal(after("AB AC AD EA"), "wins_ended A 3");
  assert.equal(after("BA CA DA"), "losses A 3");
  assert.equal(after("BA CA DA AE"), "losses_ended A 3");
});

void test("the top of the table is that of the match's year, as it then stood", () => {
  const lastYear = match("ZY", { started: "2025-12-31T20:00:00+03:00" });
  const matches = [lastYear, ...results("AB BA BA BA")];
  assert.deepEqual(
    [1, 2, 3].map((at) => news(matches, at)),
    [undefined, undefined, "top B 2026"],
  );
  assert.equal(news(results("AC BC"), 1), "top AB 2026");
  assert.equal(news([...matches, played("AB", [250, 0])]), undefined);
});
