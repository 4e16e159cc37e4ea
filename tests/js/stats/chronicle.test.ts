import assert from "node:assert/strict";
import { test } from "node:test";
import { chronicle, type Occasion } from "../../../static/js/stats/chronicle";
import type { Finding } from "../../../static/js/stats/findings";
import type { Summary } from "../../../static/js/stats/summary";
import { featOf, headlineOf } from "../../../static/js/ui/finding-words";
import { match, ofHands, on, played, results, rubik } from "./made-up";

const TONIGHT = { evening: "2026-03-01" };

const brief = ({ kind, players, value }: Finding): string =>
  `${kind} ${[...players].sort().join("")} ${value}`;

const told = (occasion: Occasion, all: Summary[]): string[] =>
  chronicle(occasion, all).findings.map(brief);

const ofLast = (all: Summary[]): string[] => told({ match: all[all.length - 1] }, all);

const headlines = (all: Summary[]): string[] => chronicle(TONIGHT, all).findings.map(headlineOf);

/** Matches of another year, among others, in which nothing happens. */
const earlier = (count: number): Summary[] =>
  Array.from({ length: count }, (_each, at) => match(at % 2 ? "XY" : "YX", on("2025-01-01")));

void test("nothing is told where nothing happened", () => {
  assert.deepEqual(ofLast(results("AB")), []);
  assert.deepEqual(ofLast(results("AB BA")), []);
  assert.deepEqual(told(TONIGHT, [played("AB", [20, 10])]), []);
  assert.deepEqual(told({ evening: "2026-03-02" }, results("AB")), []);
  assert.deepEqual(told({ year: "2026" }, results("AB BA")), []);
});

void test("an evening is headed by its winner, and then by whoever went rubik twice", () => {
  const evening = [rubik("ACBE"), match("BAEC"), rubik("ABCE")];
  assert.deepEqual(headlines(evening), ["A won the evening", "E went rubik twice"]);
  assert.deepEqual(headlines([rubik("AB"), rubik("AC")]).slice(1), ["A gave a rubik twice"]);
  assert.deepEqual(featOf(chronicle(TONIGHT, evening).findings[1]), {
    figure: "2",
    sentence: "Rubiks in one evening: E",
  });
});

void test("a tie is never told as a win, and nor is a lead", () => {
  assert.equal(headlines(results("ABCD ABCD BADC"))[0], "A & C won the evening");
  assert.equal(headlines(results("ABCD BADC"))[0], "The evening is all square");
  assert.equal(headlines(results("ABC BAC"))[0], "A & B shared the evening");
  assert.equal(headlines(results("ABCD AB CD"))[0], "A & C shared the evening");
  assert.equal(headlines([match("AB"), played("AB", [0, 50])])[0], "In the lead: A");
});

void test("a record waits for the group's tenth match, and must beat an earlier one", () => {
  const first = played("AB", [150, 100], [150, 100]);
  const bigger = (score: number) => played("AB", [score, 140], [140, 0]);
  assert.deepEqual(ofLast([...earlier(7), first, bigger(151)]), []);
  assert.deepEqual(ofLast([...earlier(8), first, bigger(150)]), []);
  assert.deepEqual(ofLast([...earlier(8), first, bigger(151)]), ["biggest_hand_record A 151"]);
  assert.deepEqual(ofLast([...earlier(10), match("AB"), first]), []);
  const evening = told(TONIGHT, [...earlier(9), first, bigger(151), bigger(152)]);
  assert.deepEqual(
    evening.filter((line) => line.startsWith("biggest")),
    ["biggest_hand_record A 152"],
  );
});

void test("a match sets no record that a table which began later has beaten", () => {
  const bigger = (score: number) => played("AB", [score, 140], [140, 0]);
  const [first, second] = [bigger(151), bigger(152)];
  const all = [...earlier(9), bigger(150), first, second];
  assert.ok(!told({ match: first }, all).includes("biggest_hand_record A 151"));
  assert.ok(told({ match: first }, all.slice(0, -1)).includes("biggest_hand_record A 151"));
  assert.equal(told({ match: second }, all)[0], "biggest_hand_record A 152");
});

void test("a comeback is told once, as a record if it is one", () => {
  const comeback = (behind: number) => played("XY", [0, behind], [130, 50], [130, 0]);
  assert.deepEqual(ofLast([comeback(86)]), []);
  assert.deepEqual(ofLast([comeback(87)]), ["comeback X 87"]);
  assert.deepEqual(ofLast([...earlier(9), comeback(50), comeback(90)]), ["comeback_record X 90"]);
});

void test("canastas of twos are told while the match goes on, and counted for each maker", () => {
  const withTwos = (seats: string) =>
    ofHands(seats, [
      [
        { seats: [0, 2], score: 5 },
        { seats: [1, 3], dirty_twos: 1 },
      ],
    ]);
  assert.deepEqual(headlines([withTwos("ABCD")]), ["B & D made a canasta of twos"]);
  assert.deepEqual(headlines([withTwos("ABCD"), withTwos("CDAB")]), [
    "B & D made a canasta of twos twice",
  ]);
  const mixed = [withTwos("ABCD"), withTwos("ABDC")];
  assert.deepEqual(told(TONIGHT, mixed), ["twos B 2", "twos C 1", "twos D 1"]);
  assert.ok(told({ year: "2026" }, mixed).includes("twos B 2"));
});

void test("a streak of three is told when it is made, goes on or ends", () => {
  const after = (text: string) => ofLast(results(`XY XY XY XY ${text}`))[0];
  assert.equal(after("AB AB"), undefined);
  assert.equal(after("ABCD ABCD ABCD"), "wins AC 3");
  assert.equal(after("AB AC AD EA"), "wins_ended A 3");
  assert.equal(after("BA CA DA"), "losses A 3");
  assert.equal(after("AE BA CA DA AE"), "losses_ended A 3");
  assert.equal(after("BA CA DA AE"), "first_win A 4");
  assert.deepEqual(told(TONIGHT, results("AB AC AD EA")).slice(1), ["wins_ended A 3"]);
  assert.deepEqual(told(TONIGHT, results("AB AC AD EA AF")).slice(1), [], "A has won again since");
});

void test("the leader is that of the year's table, before and after", () => {
  const matches = [...earlier(1), ...results("AB BA BA BA")];
  assert.deepEqual(
    [1, 2, 3].map((at) => told({ match: matches[at] }, matches)),
    [[], [], ["new_leader B 2026"]],
  );
  assert.deepEqual(ofLast(results("AC BC")), [], "drawing level is not taking the lead");
  const lastWeek = match("AB", on("2026-02-22"));
  assert.ok(told(TONIGHT, [lastWeek, ...results("BA BA")]).includes("new_leader B 2026"));
  assert.ok(
    !told(TONIGHT, [lastWeek, ...results("BA BA AB AB")])
      .join()
      .includes("new_leader"),
  );
});

void test("a year has its match, and every regular something to be proud of", () => {
  const year = [...results("AB AB AB AB AC AC AC BC CD CD"), match("BD", {}, 258), rubik("AD")];
  year.push(...results("AD AE AE AE AE AE"));
  const { findings, prides } = chronicle({ year: "2026" }, year);
  assert.deepEqual(findings.slice(0, 2).map(headlineOf), [
    "Champion of the year: A",
    "Match of the year: B won by 2",
  ]);
  assert.deepEqual(
    [..."BCDE"].map((player) => headlineOf(prides.get(player) as Finding)),
    [
      "Match of the year: B won by 2",
      "C won twice",
      "D played 5 matches",
      "E never went rubik in 5 matches",
    ],
  );
});

void test("a small hand is nobody's pride", () => {
  const prideAfter = (score: number) => {
    const year = [
      ...results("AB AB BA AB"),
      played("AB", [200, score], [200, 140 - score], [0, 0]),
    ];
    return chronicle({ year: "2026" }, year).prides.get("B")?.kind;
  };
  assert.deepEqual([prideAfter(70), prideAfter(90)], ["own_wins", "own_hand"]);
});
