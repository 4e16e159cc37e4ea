import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addCard,
  afterTap,
  beginMeld,
  cardsFrom,
  chooseMeld,
  takeCardBack,
  undone,
} from "../../static/js/screens/checker/taps";

void test("a card moves between the player's own melds by way of the hand", () => {
  let steps = [cardsFrom("3H 4H 5H | KS KS 6H")];
  steps = afterTap(steps, (now) => takeCardBack(now, "6H", 1));
  steps = afterTap(steps, (now) => takeCardBack(now, "KS", 1));
  steps = afterTap(steps, (now) => chooseMeld(now, 0));
  steps = afterTap(steps, (now) => addCard(now, "6H"));
  assert.deepEqual(steps[0], { hand: ["KS"], melds: [["KS"], ["3H", "4H", "5H", "6H"]] });
  assert.deepEqual(undone(steps)[0].hand, ["6H", "KS"]);
});

void test("a tap that changes nothing leaves nothing to undo", () => {
  const steps = [cardsFrom("3H 4H 5H |")];
  assert.equal(afterTap(steps, beginMeld), steps);
  assert.equal(undone(steps), steps);
});
