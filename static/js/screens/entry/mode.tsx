// The three ways of entering a hand, and the switch between them.
import type { JSX } from "preact";
import { countAt, isCounting } from "../../ui/draft/counter";
import type { Draft } from "../../ui/draft/draft";
import { isJustScores, NO_SOLO, takesScore } from "../../ui/draft/fields";
import { activeField, chooseField, setJustScores } from "../../ui/draft/taps";
import { Segmented } from "../../ui/parts/segmented";
import { _, N_ } from "../../ui/words";
import * as css from "./pad.module.css";
import { preferCounting, preferJustScores } from "./use-draft";
import type { View } from "./view";

export type Mode = "scores" | "details" | "count";

const MODES = [
  ["scores", N_("Scores")],
  ["details", N_("Details")],
  ["count", N_("Count")],
] as const;

export function modeOf(draft: Draft): Mode {
  if (draft.fields.solo === NO_SOLO || isJustScores(draft.fields)) return "scores";
  return isCounting(draft) ? "count" : "details";
}

/** The count begins at the field that has the keys, unless that side has only a score. */
function startCounting(draft: Draft): Draft {
  const active = activeField(draft);
  if (!active?.endsWith("score")) return countAt(draft, active);
  return countAt(draft, takesScore(draft.fields, "a") ? "b-table" : "a-table");
}

function inMode(draft: Draft, mode: Mode): Draft {
  const bare = mode === "scores";
  const form = bare === isJustScores(draft.fields) ? draft : setJustScores(draft, bare);
  if (mode === "count") return startCounting(form);
  return chooseField({ ...form, counting: false, step: undefined }, activeField(form));
}

export function ModeSwitch({ view: { draft, change } }: { view: View }): JSX.Element {
  function choose(mode: Mode): void {
    if (mode === modeOf(draft)) return;
    if (!draft.was) {
      preferJustScores(mode === "scores");
      preferCounting(mode === "count");
    }
    change((now) => inMode(now, mode));
  }

  return (
    <Segmented
      class={css.modes}
      label={_("How to enter the hand")}
      value={modeOf(draft)}
      onValue={choose}
      options={MODES.map(([value, label]) => ({
        value,
        label: _(label),
        attributes: { "data-mode": value },
      }))}
    />
  );
}
