// The drafts that this phone remembers, each with the hand that it is for.
import { forget, ofGroup, prefixed, recall, remember, storedKeys } from "../../device/memory";
import type { Copy, CopyHand } from "../../ledger/copy";
import { comparePlaces } from "../../ledger/places";
import { findHand, numberAt } from "../../ledger/sheet";
import { sheetPath } from "../navigation";
import { type Draft, draftOf, handAfter, resumed, type Task } from "./draft";

export interface KeptDraft {
  key: string;
  draft: Draft;
  /** The number of its hand on the sheet as it is now. */
  number: number;
  /** The entry screen of its hand, which another draft may have come to share. */
  path: string;
}

const draftKey = (matchId: string, name: string): string => `draft/${matchId}/${name}`;

export function entryPath(copy: Copy, { correct, before }: Task): string {
  const ending = correct ? `${correct.id}/edit` : before ? `new?before=${before.id}` : "new";
  return `${sheetPath(copy)}/hands/${ending}`;
}

const entryPathOf = (copy: Copy, { id, place, was }: Draft): string =>
  entryPath(copy, was ? { correct: findHand(copy, id) } : { before: handAfter(copy, place) });

/** Opens this draft, where its hand has several. */
export function draftPath(copy: Copy, draft: Draft): string {
  const path = entryPathOf(copy, draft);
  return `${path}${path.includes("?") ? "&" : "?"}draft=${draft.id}`;
}

/** In the sheet's order. Those that the sheet has caught up with are forgotten. */
export function keptDrafts(copy: Copy): KeptDraft[] {
  const folder = prefixed(ofGroup(draftKey(copy.id, "")));
  return storedKeys(folder)
    .flatMap((found) => {
      const name = found.slice(folder.length);
      const key = draftKey(copy.id, name);
      const stored = recall<Draft>(key);
      const draft = stored?.fields && resumed(copy, stored, findHand(copy, name));
      if (!draft) forget(key);
      return draft
        ? [{ key, draft, number: numberAt(copy, draft.place), path: entryPathOf(copy, draft) }]
        : [];
    })
    .sort((one, other) => comparePlaces(one.draft.place, other.draft.place));
}

/** A correction is kept under its hand's id, as both releases kept it. */
export const keyOf = (copy: Copy, { id, was }: Draft): string =>
  draftKey(copy.id, was ? id : `new-${id}`);

/** Keeps a hand that has just been taken off the sheet as a draft, and returns the path that opens it. */
export function keepAsDraft(copy: Copy, hand: CopyHand, saved: Draft): string {
  const blank = draftOf(copy, hand);
  // The hand has figures alone, so counted cards come back from the draft that it was saved from.
  const draft = saved.counted ? { ...saved, place: blank.place, seen: undefined } : blank;
  remember(keyOf(copy, draft), draft);
  return entryPathOf(copy, draft);
}

/** For a match that goes on under another id. */
export function moveDrafts(from: Copy, to: Copy): void {
  for (const { key, draft } of keptDrafts(from)) {
    remember(keyOf(to, draft), draft);
    forget(key);
  }
}
