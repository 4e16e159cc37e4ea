// A half-entered hand, and how it stands to a match that other phones may be changing.
import type { Side } from "../../../rules/records";
import { type Copy, type CopyHand, findHand, newId } from "../../../ledger/copy";
import type { Counter, Tally } from "./counter";
import { type Fields, fieldsOf, filled, mirrorFields, readFields } from "./fields";
import {
  correctHand,
  dealNoted,
  type NotedDeal,
  restoreHand,
  saveHand,
} from "../../../ledger/edits";
import { playOf, same } from "../../../ledger/order";
import type { Place } from "../../../ledger/places";
import { comingPlace, placeBefore, sheetOf } from "../../../ledger/sheet";

export interface Draft {
  id: string;
  place: Place;
  fields: Fields;
  /** The seating that the fields were typed for; see `Copy.turned`. */
  turned: boolean;
  deal?: NotedDeal | undefined;
  /** Only in a correction: what the hand said when it began. */
  was?: Fields | undefined;
  /** The field that takes the keys. */
  active?: string | undefined;
  /** See `Typed`. */
  restart?: string | undefined;
  /** Scores that were typed before going back to the full form. */
  aside?: Fields | undefined;
  tallies?: Partial<Record<string, Tally>> | undefined;
  counter?: Counter | undefined;
}

/** The hand to correct, or the one to enter a hand before. With neither, the coming hand. */
export interface Task {
  correct?: CopyHand | undefined;
  before?: CopyHand | undefined;
}

/** `which` is "new", a hand's id, or "before-" and a hand's id. */
export const draftKey = (matchId: string, which = "new"): string => `draft/${matchId}/${which}`;

/** A hand back in the form, with its own id and place. */
export const draftOf = (copy: Copy, { id, place, sides }: CopyHand): Draft => ({
  id,
  place,
  fields: fieldsOf(sides),
  turned: copy.turned,
  restart: "",
});

export function blankDraft(copy: Copy, { correct, before }: Task, justScores = false): Draft {
  if (correct) return { ...draftOf(copy, correct), was: fieldsOf(correct.sides) };
  return {
    id: newId(),
    place: before ? placeBefore(copy, before.place) : comingPlace(copy),
    fields: justScores ? { "a-score": "", "b-score": "" } : {},
    turned: copy.turned,
    deal: before ? undefined : dealNoted(copy),
  };
}

/** Whether there is anything to lose. Naming the solo alone does not begin a new hand. */
export const isBegun = ({ fields, was }: Draft): boolean =>
  was ? !same(filled(fields), was) : Object.keys(filled(fields)).some((name) => name !== "solo");

/** Whether the hand with this id is on the sheet, or in a clash. */
function isSaved(copy: Copy, id: string): boolean {
  const hand = findHand(copy, id);
  return Boolean(hand && !sheetOf(copy).deleted.includes(hand));
}

/** The stored draft, unless it has been saved or restored since. */
export function resumed(copy: Copy, task: Task, stored: Draft | undefined): Draft | undefined {
  if (!stored?.fields || (!task.correct && isSaved(copy, stored.id))) return undefined;
  // Drafts of the first release have no `was` and no deal.
  const { was, deal } = blankDraft(copy, task);
  const draft = { was, deal, ...unturned(copy, stored) };
  const rival = rivalOf(copy, draft);
  const { sides, problems } = readFields(draft.fields, copy.players.length, Boolean(was));
  const saidAlready = rival && !problems.length && playOf(rival.sides) === playOf(sides);
  return isBegun(draft) && !saidAlready ? draft : undefined;
}

function unturned(copy: Copy, draft: Draft): Draft {
  if (draft.turned === copy.turned) return draft;
  const count = copy.players.length;
  const { deal, was } = draft;
  return {
    ...draft,
    turned: copy.turned,
    fields: mirrorFields(draft.fields),
    ...(was && { was: mirrorFields(was) }),
    ...(deal?.next_dealer && { deal: { ...deal, next_dealer: count - deal.next_dealer } }),
  };
}

/** The draft for the match as it is now. Its place and deal follow the match until it is begun. */
export function followed(copy: Copy, task: Task, earlier: Draft): Draft {
  const draft = { ...unturned(copy, earlier), place: task.correct?.place ?? earlier.place };
  if (isBegun(draft)) return draft;
  const blank = blankDraft(copy, task);
  if (task.correct) return same(blank.was, draft.was) ? draft : blank;
  return findHand(copy, draft.id) ? draft : { ...draft, place: blank.place, deal: blank.deal };
}

/** A draft that another tab has saved goes on as a hand of its own, to be compared with that one. */
export const parted = (copy: Copy, draft: Draft): Draft =>
  !draft.was && isSaved(copy, draft.id) ? { ...draft, id: newId() } : draft;

/** The hand that was saved in the draft's place, or corrected, since the draft began. */
export function rivalOf(copy: Copy, { id, place, was }: Draft): CopyHand | undefined {
  if (!was) return sheetOf(copy).hands.find((hand) => same(hand.place, place));
  const hand = findHand(copy, id);
  return hand && !same(fieldsOf(hand.sides), was) ? hand : undefined;
}

export const correctsDeleted = (copy: Copy, { id, was }: Draft): boolean =>
  Boolean(was) && !isSaved(copy, id);

/** Correcting a hand that was deleted meanwhile brings it back. */
export function saveDraft(copy: Copy, draft: Draft, typed: Side[]): Copy {
  const { id, place, deal } = unturned(copy, draft);
  const count = copy.players.length;
  const sides =
    draft.turned === copy.turned
      ? typed
      : readFields(mirrorFields(fieldsOf(typed)), count, true).sides;
  return draft.was
    ? restoreHand(correctHand(copy, id, sides), id)
    : saveHand(copy, { id, place, sides, deal });
}
