import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { type Copy, edited, newCopy } from "../../../static/js/ledger/copy";
import * as drafts from "../../../static/js/ui/draft/draft";
import { type Fields, fieldsOf, readFields, rebased } from "../../../static/js/ui/draft/fields";
import { previewOf } from "../../../static/js/ui/draft/preview";
import * as taps from "../../../static/js/ui/draft/taps";
import * as edits from "../../../static/js/ledger/edits";
import { playOf } from "../../../static/js/ledger/order";
import { NEW_GROUP } from "../../../static/js/ledger/group";
import { reverseSeating, takeOver } from "../../../static/js/ledger/seating";
import { playersAt, sheetOf } from "../../../static/js/ledger/sheet";
import type { Side } from "../../../static/js/rules/records";
import { STANDARD } from "../../../static/js/rules/values";
import MATCHES from "../../cases/matches.json";

type Draft = drafts.Draft;
type Step = string | ((draft: Draft) => Draft);

const THREE = ["Ali", "Ayşe", "Can"];

const match = (seated = ["Ali", "Ayşe"]): Copy =>
  newCopy({ seated, rules: STANDARD, started: "2026-03-01T21:00:00+03:00" });
const scores = (a: number, b: number): Side[] =>
  [a, b].map((score, seat) => ({ seats: [seat], score }));
const withHand = (copy: Copy, id: string, at: number, sides = scores(30, 20)): Copy =>
  edits.saveHand(copy, { id, place: [at], sides });

/** A text is typed key by key, with < for Erase. */
const after = (draft: Draft, ...steps: Step[]): Draft =>
  steps.reduce<Draft>(
    (now, step) =>
      typeof step === "string"
        ? [...step].reduce((typed, key) => taps.press(typed, key === "<" ? "Backspace" : key), now)
        : step(now),
    draft,
  );
const full = (...steps: Step[]): Draft => after(drafts.blankDraft(match(), {}), ...steps);
const bare = (...steps: Step[]): Draft => after(drafts.blankDraft(match(), {}, true), ...steps);
const tap = (field: string) => (draft: Draft) => taps.chooseField(draft, field);
const stored = (draft: Draft): Draft => JSON.parse(JSON.stringify(draft));
const first = ({ fields }: Draft): Side => readFields(fields, 2).sides[0];
const reasons = (fields: Fields, players = 2): string[] =>
  readFields(fields, players).problems.map(({ reason }) => reason);
const saved = (copy: Copy, draft: Draft): Copy =>
  drafts.saveDraft(
    copy,
    drafts.withNewIdIfSaved(copy, draft),
    readFields(draft.fields, copy.seated.length).sides,
  );

describe("a score's sign", () => {
  const typed = {
    "12−": -12,
    "−12": -12,
    "12−−": 12,
    "12−½": -12.5,
    "20−5": 15,
    "−20−5": -25,
    "20+10−5": 25,
    "12−<": -1,
    "7+−2": 5,
  };
  for (const [keys, score] of Object.entries(typed))
    test(`${keys} is ${score}`, () => assert.equal(first(bare(keys)).score, score));

  for (const keys of ["−", "20+10−", "5<−", "7½3"])
    test(`${keys} cannot be saved`, () => {
      assert.deepEqual(reasons(bare(keys, tap("b-score"), "1").fields), ["unreadable_number"]);
    });

  test("a lone + is no score", () => {
    assert.deepEqual(reasons(bare("+", tap("b-score"), "1").fields), ["blank_side"]);
    assert.deepEqual(reasons({ "a-score": "+", "b-score": "1" }), ["unreadable_number"]);
  });

  test("in a filled field − turns the figure, and digits after it are a new, negative one", () => {
    assert.equal(first(bare("30", tap("a-score"), "−")).score, -30);
    assert.equal(first(bare("30", tap("a-score"), "−20")).score, -20);
    assert.equal(first(bare("−30", tap("a-score"), "−20")).score, -20);
  });
});

describe("coming back to a field", () => {
  test("3+4+, the other side, back, 5 is 3+4+5", () => {
    assert.equal(full("3+4+", tap("b-table"), tap("a-table"), "5").fields["a-table"], "3+4+5");
  });

  test("a tap on 11 in a resumed draft and then 30 is 30", () => {
    assert.equal(first(full("11", stored, tap("a-table"), "30")).table, 30);
  });

  test("with no tap a resumed draft goes on, and + or ½ adds to a chosen figure", () => {
    assert.equal(first(full("1", stored, "2")).table, 12);
    assert.equal(first(full("11", tap("a-table"), "+3")).table, 14);
    assert.equal(first(full("11", tap("a-table"), "½")).table, 11.5);
  });
});

describe("the keys follow the side that was touched", () => {
  const touches: Record<string, (draft: Draft) => Draft> = {
    "a twos canasta": (draft) => taps.addOne(draft, "b", "dirty_twos"),
    "a canasta": (draft) => taps.addOne(draft, "b", "clean"),
    "a fiy": (draft) => taps.addOne(draft, "b", "fiys_played"),
    "going out": (draft) => taps.toggleFlag(draft, "b", "went_out"),
    "the other side never opening": (draft) => taps.toggleFlag(draft, "a", "never_opened"),
  };
  for (const [name, touch] of Object.entries(touches))
    test(`after ${name}`, () => {
      const { fields } = full("14", touch, "9");
      assert.deepEqual([fields["a-table"], fields["b-table"]], ["14", "9"]);
      const later = full(tap("b-table"), "18", tap("a-table"), "14", touch, "9").fields;
      assert.deepEqual([later["a-table"], later["b-table"], later["b-hand"]], ["14", "18", "9"]);
    });

  test("when neither side opened, the keys change nothing", () => {
    const quiet = ["a", "b"].map(
      (part) => (draft: Draft) => taps.toggleFlag(draft, part, "never_opened"),
    );
    assert.equal(full("14", ...quiet, "9").fields["a-table"], "14");
  });
});

describe("reading the fields", () => {
  test("every worked hand comes back from its fields", () => {
    for (const {
      match: { players, hands },
    } of MATCHES as { match: { players: string[]; hands: { sides: { players: string[] }[] }[] } }[])
      for (const hand of hands) {
        const sides = hand.sides.map(({ players: names, ...figures }) => ({
          ...figures,
          seats: names.map((name) => players.indexOf(name)).sort(),
        }));
        const read = readFields(fieldsOf(sides), players.length, true);
        assert.deepEqual([playOf(read.sides), read.problems], [playOf(sides), []]);
      }
  });

  test("only certain fiys are filled in, and none in a correction", () => {
    const out = { "a-went_out": "y", "a-table": "20" };
    const fiys = (fields: Fields, players: number, correcting = false) =>
      readFields({ ...out, ...fields }, players, correcting).sides[0].fiys_played;
    assert.equal(fiys({ "b-table": "9" }, 2), undefined);
    assert.equal(fiys({ "b-never_opened": "y" }, 2), 2);
    assert.equal(fiys({ "b-never_opened": "y" }, 2, true), undefined);
    assert.equal(fiys({ "b-never_opened": "y" }, 4), undefined);
    assert.equal(fiys({ solo: "1", "b-table": "9" }, 3), 1);
  });

  test("what contradicts itself is refused", () => {
    assert.deepEqual(reasons({ "a-fiys_played": "2", "b-fiys_unplayed": "1" }), ["too_many_fiys"]);
    assert.deepEqual(reasons({ "a-clean": "1½", "b-table": "92" }), ["bad_count", "bad_points"]);
    assert.deepEqual(reasons({ solo: "0", "a-score": "¼", "b-score": "¼" }, 3), ["bad_points"]);
  });

  test("changing between the two forms loses nothing", () => {
    const form = (isBare: boolean) => (draft: Draft) => taps.setJustScores(draft, isBare);
    const inFull = full("14", form(true), "76", form(false));
    assert.deepEqual(first(inFull), { seats: [0], table: 14 });
    assert.deepEqual(first(after(inFull, form(true))), { seats: [0], score: 76 });
    const unopened = full("14", (draft) => taps.toggleFlag(draft, "b", "never_opened"));
    const halfBare = full("14", (draft) => taps.setBare(draft, "b", true), "9");
    for (const draft of [unopened, halfBare])
      assert.deepEqual(after(draft, form(true), stored, form(false)).fields, draft.fields);
  });
});

describe("while other phones change the match", () => {
  const typed = (copy: Copy, a: string, task = {}): Draft =>
    after(drafts.blankDraft(copy, task, true), a, tap("b-score"), "20");

  test("the place follows the match until the first figure", () => {
    const copy = edited(match(), { next_trump: "10H" });
    const moved = edited(withHand(copy, "theirs", 0), { next_trump: "3S" });
    const blank = drafts.followed(moved, {}, drafts.blankDraft(copy, {}));
    const begun = drafts.followed(moved, {}, typed(copy, "31"));
    assert.deepEqual([blank.place, begun.place], [[1], [0]]);
    assert.equal(drafts.rivalOf(moved, begun)?.id, "theirs");
    assert.equal(saved(moved, begun).next_trump, "3S");
  });

  test("the deal and the seats are the sheet's when the hand is saved", () => {
    const copy = edited(withHand(match(), "one", 0), { next_trump: "AH" });
    const draft = stored(typed(copy, "31"));
    const noted = edited(takeOver(NEW_GROUP, copy, 1, "Ece", [1]), {
      next_trump: "6C",
      next_dealer: 0,
    });
    const done = saved(noted, draft);
    const { trump, dealer, place } = done.hands[1];
    assert.deepEqual([trump, dealer, done.next_trump], ["6C", 0, null]);
    assert.deepEqual(playersAt(done, place), ["Ali", "Ece"]);
  });

  test("the same hand saved a place earlier, after a deletion, counts once", () => {
    const copy = withHand(withHand(match(), "one", 0), "two", 1, scores(41, 20));
    const draft = stored(typed(copy, "41"));
    const count = (now: Copy) => sheetOf(saved(now, draft)).hands.length;
    const replaced = (a: number) =>
      withHand(edits.deleteHand(copy, "two"), "theirs", 1, scores(a, 20));
    assert.deepEqual([count(replaced(41)), count(replaced(5)), count(copy)], [2, 3, 3]);
    const inFull = { ...draft, fields: { "a-table": "41", "b-table": "20" } };
    assert.equal(sheetOf(saved(replaced(41), inFull)).hands.length, 2);
  });

  test("a hand that is taken back meanwhile keeps its place before the draft", () => {
    const copy = withHand(match(), "one", 0);
    const done = saved(edits.deleteHand(copy, "one"), typed(copy, "31"));
    assert.deepEqual(sheetOf(done).hands[0].place, [1]);
    const deleted = edits.deleteHand(edits.redealHand(copy, "one", { trump: "AH" }), "one");
    const draft = typed(copy, "31");
    assert.equal(drafts.trumpOf(deleted, draft), sheetOf(saved(deleted, draft)).hands[0].trump);
  });

  test("a hand saved meanwhile becomes a twin or a clash, never a second hand", () => {
    const [copy, moved] = [match(), withHand(match(), "theirs", 0)];
    const [twin, clash] = ["30", "31"].map((a) => sheetOf(saved(moved, typed(copy, a))));
    assert.deepEqual([twin.hands.length, twin.clashes.length], [1, 0]);
    assert.deepEqual([clash.hands.length, clash.clashes.length], [1, 1]);
    assert.equal(drafts.resumed(moved, typed(copy, "30")), undefined);
    assert.ok(drafts.resumed(moved, typed(copy, "31")));
  });

  test("a draft that another tab saved clashes with it, and can still be resumed", () => {
    const draft = typed(match(), "30");
    const copy = saved(match(), draft);
    const changed = drafts.withNewIdIfSaved(copy, after(draft, "5"));
    assert.equal(drafts.resumed(copy, draft), undefined);
    assert.ok(drafts.resumed(copy, stored(changed)));
    assert.equal(sheetOf(saved(copy, changed)).clashes.length, 1);
  });

  test("a hand taken back keeps its id and place, unless it has been restored", () => {
    const copy = withHand(withHand(match(), "one", 0), "two", 1);
    const draft = stored(drafts.draftOf(copy, copy.hands[0]));
    const deleted = edits.deleteHand(copy, "one");
    const again = sheetOf(saved(deleted, after(drafts.resumed(deleted, draft) ?? full(), "9")));
    assert.deepEqual(
      again.hands.map(({ id, sides }) => [id, sides[0].score]),
      [
        ["one", 9],
        ["two", 30],
      ],
    );
    assert.equal(drafts.resumed(edits.restoreHand(deleted, "one"), draft), undefined);
  });

  test("a correction follows its hand until it is begun, and then has a rival", () => {
    const copy = withHand(match(), "one", 0);
    const draft = drafts.blankDraft(copy, { correct: copy.hands[0] });
    const moved = edits.correctHand(copy, "one", scores(40, 20));
    const task = { correct: moved.hands[0] };
    assert.deepEqual(saved(copy, draft), copy);
    assert.equal(first(drafts.followed(moved, task, draft)).score, 40);
    assert.ok(drafts.rivalOf(moved, drafts.followed(moved, task, after(draft, "35"))));
    assert.equal(sheetOf(saved(edits.deleteHand(copy, "one"), after(draft, "35"))).hands.length, 1);
  });

  test("reversing the seating leaves the solo with the same player", () => {
    const copy = match(THREE);
    const draft = taps.chooseSolo(typed(copy, "30"), "1");
    const turned = reverseSeating(copy);
    for (const now of [draft, drafts.followed(turned, {}, draft)]) {
      const [solo] = saved(turned, now).hands[0].sides;
      assert.deepEqual([turned.seated[solo.seats[0]], solo.score], ["Ayşe", 30]);
    }
  });

  test("a hand put in earlier has the totals, thresholds and players of that point", () => {
    const played = withHand(withHand(match(), "one", 0, scores(90, 0)), "two", 1, scores(200, 0));
    const copy = takeOver(NEW_GROUP, played, 1, "Ece", [1]);
    const {
      number,
      players,
      scored,
      after: result,
    } = previewOf(copy, typed(copy, "5", { before: copy.hands[1] }));
    assert.deepEqual([number, players, scored.totals], [2, ["Ali", "Ayşe"], [95, 20]]);
    assert.deepEqual([result.opening, result.finished], [[5, 5], false]);
  });
});

void test("an open correction follows another phone only in a side that was left alone", () => {
  const was = { "a-table": "10", "a-clean": "1", "b-table": "5", "b-hand": "2" };
  const typed = { ...was, "a-table": "12" };
  const now = { "a-table": "10", "a-clean": "1", "b-score": "7" };
  assert.deepEqual(rebased(typed, was, now), { fields: { ...now, "a-table": "12" }, was: now });
  for (const [other, solo] of [
    [{ ...was, "a-table": "11" }, {}],
    [{ ...was, "a-dirty": "1" }, {}],
    [{ ...was, solo: "1", "b-table": "6" }, { solo: "0" }],
  ]) {
    const open = { fields: { ...typed, ...solo }, was: { ...was, ...solo } };
    assert.deepEqual(rebased(open.fields, open.was, other), open);
  }
});
