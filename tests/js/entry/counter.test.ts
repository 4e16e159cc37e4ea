import assert from "node:assert/strict";
import { test } from "node:test";
import { newCopy } from "../../../static/js/ledger/copy";
import { JOKER } from "../../../static/js/rules/cards";
import { bonusOf, isLegal, readMeld } from "../../../static/js/rules/melds";
import { weights } from "../../../static/js/rules/scoring";
import { STANDARD } from "../../../static/js/rules/values";
import * as counter from "../../../static/js/ui/draft/counter";
import { blankDraft, type Draft } from "../../../static/js/ui/draft/draft";
import { readFields } from "../../../static/js/ui/draft/fields";
import * as melds from "../../../static/js/ui/draft/melds";
import * as taps from "../../../static/js/ui/draft/taps";

type Step = (draft: Draft) => Draft;

const KING = 13;
const match = newCopy({ seated: ["Ali", "Ayşe"], rules: STANDARD, started: "2026-03-01T21:00Z" });

/** The draft is stored and read again after every tap. */
const after = (...steps: Step[]): Draft =>
  steps.reduce(
    (draft, step) => JSON.parse(JSON.stringify(step(draft))),
    counter.countAt(blankDraft(match, {}), "a-table"),
  );
const figures = (...steps: Step[]): object => {
  const { seats: _, ...side } = readFields(after(...steps).fields, 2).sides[0];
  return side;
};
const run = (first: number, last: number) => (draft: Draft) =>
  counter.pressPlace(counter.pressPlace(draft, first), last);
const set = (rank: number, size: number) => (draft: Draft) =>
  counter.pressSize(counter.pressPlace(draft, rank), size, "3D");
const wildAt = (place: number) => (draft: Draft) =>
  counter.pressPlace(counter.pressWild(draft), place);
const answer = (given: object) => (draft: Draft) => counter.changeMeld(draft, given);
const tile = (draft: Draft): Draft => taps.addOne(draft, "a", "clean");
const question = (...steps: Step[]) => melds.questionOf(counter.meldsOf(after(...steps), "a")[0]);

test("every run is worth what the checker makes of its cards", () => {
  for (let first = 1; first <= 12; first++)
    for (let last = first + 2; last <= 14; last++)
      for (let wild = first - 1; wild <= last; wild++) {
        const places = Array.from({ length: last - first + 1 }, (_, index) => first + index);
        const meld = readMeld(places.map((at) => (at === wild ? JOKER : `${melds.rankAt(at)}D`)));
        const marked = wild < first ? [] : [wildAt(wild)];
        const [counted] = counter.meldsOf(
          after(run(first, last), ...marked, answer({ trump: true })),
          "a",
        );
        const canasta = melds.canastaOf(counted);
        assert.ok(isLegal(meld));
        assert.deepEqual(
          [melds.meldPoints(counted), canasta ? weights(STANDARD)[canasta] : 0],
          [meld.points, bonusOf(meld, "3D", STANDARD)],
        );
      }
});

test("a set's canasta sets its own tile", () => {
  assert.deepEqual(figures(set(KING, 7)), { clean: 1, table: 7 });
  assert.deepEqual(figures(set(3, 7), counter.pressWild), { dirty_trump: 1, table: 4 });
  assert.deepEqual(figures(set(1, 9)), { dirty: 1, table: 13 });
  assert.deepEqual(figures(set(2, 7)), { clean_twos: 1, table: 7 });
  assert.deepEqual(figures(set(2, 8), counter.pressWild), { dirty_twos: 1, table: 8 });
});

test("it asks only what the ranks do not show", () => {
  const unnoted = (rank: number) => (draft: Draft) =>
    counter.pressSize(counter.pressPlace(draft, rank), 7, null);
  const plain = answer({ trump: false });
  for (const known of [[run(3, 8)], [set(KING, 7)], [unnoted(2)], [run(2, 8), plain]])
    assert.equal(question(...known), undefined);
  assert.deepEqual([question(run(3, 9)), question(unnoted(KING))], ["trump", "trump"]);
  assert.equal(question(run(2, 9), plain), "late");
  assert.deepEqual(figures(run(2, 9), plain, answer({ late: true })), { dirty: 1, table: 5.5 });
});

const reply = (question: melds.Question, given: boolean) => (draft: Draft) =>
  counter.answerMeld(draft, 0, question, given);

test("a wild on a set of six is asked about, and leaves the six when it is taken out", () => {
  const [six, seventh] = [[set(KING, 6), counter.pressWild], reply("lengthened", true)];
  assert.equal(question(...six), "lengthened");
  assert.deepEqual(figures(...six, seventh), { dirty: 1, table: 7 });
  assert.deepEqual(figures(...six, reply("lengthened", false)), { table: 6 });
  assert.deepEqual(figures(...six, seventh, counter.pressWild), { table: 6 });
  assert.equal(question(...six, seventh, counter.pressWild, counter.pressWild), "lengthened");
  assert.deepEqual(figures(set(2, 6), counter.pressWild, seventh), { dirty_twos: 1, table: 7 });
});

test("whether the two slid home is asked once the player moves on without adding a wild", () => {
  const asked = (...steps: Step[]) =>
    counter.openQuestion(after(run(2, 9), reply("trump", false), ...steps), "a")?.question;
  const goTo = (field: string) => (draft: Draft) => counter.countAt(draft, field);
  const type = (draft: Draft): Draft => ({ ...draft, counting: false });
  assert.equal(asked(), undefined);
  for (const onwards of [set(KING, 3), goTo("a-hand"), goTo("b-table"), type]) {
    assert.equal(asked(onwards), "late");
    assert.equal(asked(wildAt(5), onwards), undefined);
  }
});

test("after the trump is corrected, a set is judged again and a run is asked about", () => {
  const under = (trump: string) => (draft: Draft) => counter.underTrump(draft, trump);
  assert.deepEqual(figures(under("3D"), set(3, 7), under("6C")), { clean: 1, table: 3.5 });
  const inTrump = [under("3D"), run(3, 9), answer({ trump: true })];
  assert.equal(question(...inTrump, under("KD")), undefined);
  assert.equal(question(...inTrump, under("6C")), "trump");
});

test("a canasta whose tile was tapped as well, before or after, counts once", () => {
  const dirty = [set(KING, 7), counter.pressWild];
  assert.deepEqual(figures(tile, ...dirty), { dirty: 1, table: 7 });
  assert.deepEqual(figures(...dirty, tile), { dirty: 1, table: 7 });
  const lacking = [[tile], [tile, tile]].map((tiles) => after(...tiles, ...dirty));
  assert.deepEqual(
    lacking.map((draft) => counter.lacksCanasta(draft, "a")),
    [false, true],
  );
});

test("a meld can be changed or removed, and without any the typed figures return", () => {
  const changing = (draft: Draft): Draft => ({ ...draft, step: { changing: 0 } });
  const remove = (draft: Draft): Draft => counter.removeMeld(draft, 0);
  assert.deepEqual(figures(set(KING, 7), run(3, 5), changing, set(KING, 6)), { table: 7.5 });
  const typed = (draft: Draft): Draft => taps.press(draft, "9");
  assert.deepEqual(figures(tile, typed, run(3, 5), remove), { clean: 1, table: 9 });
});

test("a figure typed after counting replaces the count, and keeps its canastas", () => {
  const typed = (draft: Draft): Draft => taps.press(taps.chooseField(draft, "a-table"), "9");
  assert.deepEqual(figures(set(KING, 7), typed, tile), { clean: 2, table: 9 });
});

test("more of a rank, or more wilds, than the pack has are found over both sides", () => {
  const held = (ranks: string) => (draft: Draft) =>
    counter.setLeft(counter.countAt(draft, "b-hand"), ranks.split(" "));
  const excess = (...steps: Step[]) => counter.overcounted(after(...steps));
  assert.equal(excess(set(KING, 8), counter.pressWild, held("K")), undefined);
  assert.deepEqual(excess(set(KING, 7), run(11, 13), held("K")), { cards: "K", count: 9, most: 8 });
  assert.equal(excess(set(2, 9), held("JK JK JK"))?.cards, "★");
  assert.equal(excess(set(2, 8), set(5, 3), counter.pressWild, held("JK JK JK"))?.count, 12);
});
