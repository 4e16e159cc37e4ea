// The draft on screen, which is stored after every tap.
import { useReducer, useState } from "preact/hooks";
import { forget, readLocal, recall, remember, writeLocal } from "../../device/memory";
import { heldMatch } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import {
  blankDraft,
  type Draft,
  followed,
  isBegun,
  type Task,
  withNewIdIfSaved,
} from "../../ui/draft/draft";
import { entryPath, keptDrafts, keyOf } from "../../ui/draft/kept-drafts";
import { lostDraft } from "../../ui/way-back";

const JUST_SCORES = "just-scores";
const COUNTING = "counting";

export type Change = (step: (draft: Draft) => Draft) => void;

/** Its functions read the present state, so they can be called after a question has been waited for. */
export interface DraftEditor {
  copy: () => Copy;
  draft: () => Draft;
  change: Change;
  startAgain: () => void;
  /** Removes the stored draft, once its hand is saved. */
  finish: () => void;
  wasResumed: boolean;
}

export const preferJustScores = (wanted: boolean): void => writeLocal(JUST_SCORES, wanted);
export const preferCounting = (wanted: boolean): void => writeLocal(COUNTING, wanted);

function openEditor(
  opened: Copy,
  taskIn: (copy: Copy) => Task,
  wanted: string | null,
  redraw: () => void,
): DraftEditor {
  const copy = (): Copy => heldMatch(opened.id) ?? opened;
  const blank = (): Draft => {
    const draft = blankDraft(copy(), taskIn(copy()), readLocal(JUST_SCORES));
    return { ...draft, counting: !draft.was && readLocal(COUNTING) };
  };
  const ours = keptDrafts(opened).filter(({ path }) => path === entryPath(opened, taskIn(opened)));
  const lost = lostDraft(opened, wanted);
  const kept = ours.find(({ draft }) => draft.id === wanted) ?? (lost ? undefined : ours.shift());
  let held = kept?.draft ?? lost ?? blank();
  const key = kept?.key ?? keyOf(opened, held);
  const draft = (): Draft => followed(copy(), taskIn(copy()), held);
  const change: Change = (step) => {
    const wasBegun = isBegun(held);
    held = withNewIdIfSaved(copy(), step(draft()));
    if (isBegun(held)) remember(key, held);
    // Another tab's correction may be stored there, and merely looking must not wipe it.
    else if (wasBegun) forget(key);
    redraw();
  };
  return {
    copy,
    draft,
    change,
    startAgain: () => change(blank),
    finish() {
      if (recall<Draft>(key)?.id === held.id) forget(key);
    },
    wasResumed: Boolean(kept),
  };
}

/** `wanted` is the id of the draft to open, where a hand has several, or of a hand that lost. */
export function useDraft(
  copy: Copy,
  taskIn: (copy: Copy) => Task,
  wanted: string | null,
): DraftEditor {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return useState(() => openEditor(copy, taskIn, wanted, redraw))[0];
}
