import assert from "node:assert/strict";
import { test } from "node:test";
import { STANDARD } from "../../static/js/rules/house";
import { isLegal } from "../../static/js/rules/melds";
import { judged } from "../../static/js/screens/rule-book/example";
import { LESSONS } from "../../static/js/screens/rule-book/lessons";

test("the examples of opening stay true under any threshold", () => {
  const [opens, split] = LESSONS.opening.passages[0].examples ?? [];
  for (const opening of [0, 5.5, 9, 15, 40, 89]) {
    const [yes, no] = [opens, split].map((it) => judged(it, 0, { ...STANDARD, opening }));
    assert.ok(yes.opens, `${opening}`);
    assert.deepEqual(
      [no.melds.every(isLegal), no.has_points, no.has_clean_run],
      [true, true, false],
    );
  }
});
