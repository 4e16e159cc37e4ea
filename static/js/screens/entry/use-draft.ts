// The draft on screen, which is stored after every tap.
import { useReducer, useState } from "preact/hooks";
import { forget, writeLocal, readLocal, recall, remember } from "../../device/memory";
import { heldMatch } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { blankDraft, type Draft, followed, isBegun, parted, resumed } from "./draft/draft";
import type { Task } from "./draft/draft";
import { takeTyped } from "../kit/typed";

const JUST_SCORES = "just-scores";

export type Change = (step: (draft: Draft) => Draft) => void;

/** Its functions read the present state, so they can be called after a question has been waited for. */
export interface Desk {
  copy: () => Copy;
  draft: () => Draft;
  change: Change;
  startAgain: () => void;
  /** Removes the stored draft, once its hand is saved. */
  finish: () => void;
  wasResumed: boolean;
}

export const preferJustScores = (wanted: boolean): void => writeLocal(JUST_SCORES, wanted);

function openDesk(
  opened: Copy,
  key: string,
  taskIn: (copy: Copy) => Task,
  redraw: () => void,
): Desk {
  const copy = (): Copy => heldMatch(opened.id) ?? opened;
  const blank = (): Draft => blankDraft(copy(), taskIn(copy()), readLocal(JUST_SCORES));
  const fields = takeTyped();
  const kept = resumed(opened, taskIn(opened), recall(key));
  let held = fields ? { ...blank(), fields } : (kept ?? blank());
  const draft = (): Draft => followed(copy(), taskIn(copy()), held);
  const store = (): void => (isBegun(held) ? remember(key, held) : forget(key));
  const change: Change = (step) => {
    const [before, wasBegun] = [draft(), isBegun(held)];
    held = parted(copy(), step(before));
    // Another tab's draft may be stored there, and merely looking must not wipe it.
    if (wasBegun || isBegun(held)) store();
    redraw();
  };
  store();
  return {
    copy,
    draft,
    change,
    startAgain: () => change(blank),
    finish() {
      if (recall<Draft>(key)?.id === held.id) forget(key);
    },
    wasResumed: Boolean(kept && !fields),
  };
}

export function useDesk(copy: Copy, key: string, taskIn: (copy: Copy) => Task): Desk {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return useState(() => openDesk(copy, key, taskIn, redraw))[0];
}
