// A draft is figures for one named hand. Its deal and its players come from the sheet when it is saved.
import { type Copy, type CopyHand, newId } from "../../ledger/copy";
import { correctHand, restoreHand, saveHand } from "../../ledger/edits";
import { playOf, same } from "../../ledger/order";
import { comparePlaces, type Place } from "../../ledger/places";
import {
  comingPlace,
  dealAt,
  findHand,
  lineupAt,
  numberAt,
  placeBefore,
  sheetOf,
} from "../../ledger/sheet";
import { scoresOf } from "../../ledger/twins";
import type { Side } from "../../rules/records";
import { type Counted, type Step, underTrump } from "./counter";
import { type Fields, fieldsOf, filled, mirrorFields, readFields, rebased } from "./fields";

export interface Draft {
  id: string;
  place: Place;
  fields: Fields;
  /** The seating that the fields were typed for; see `Copy.turned`. */
  turned: boolean;
  /** The ids of the match's hands when it was begun. Released drafts have none. */
  seen?: string[] | undefined;
  /** Only in a correction: what the hand said when it began. */
  was?: Fields | undefined;
  /** The field that takes the keys. */
  active?: string | undefined;
  /** See `Typed`. */
  restart?: string | undefined;
  /** What the other of the two forms held, in case of a change of mind. It is never saved. */
  aside?: Fields | undefined;
  /** The cards are being counted, not their points typed. */
  counting?: boolean | undefined;
  /** By part. */
  counted?: Partial<Record<string, Counted>>;
  step?: Step | undefined;
  /** The noted trump that the melds were judged by. */
  judgedBy?: string;
}

/** The hand to correct, or the one to enter a hand before. With neither, the coming hand. */
export interface Task {
  correct?: CopyHand | undefined;
  before?: CopyHand | undefined;
}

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
    seen: copy.hands.map(({ id }) => id),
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

/** The stored draft, unless the sheet has come to say the same. */
export function resumed(copy: Copy, stored: Draft, correct?: CopyHand): Draft | undefined {
  if (!correct && isSaved(copy, stored.id)) return undefined;
  // Corrections of the first release have no `was`.
  const draft = onSheet(copy, { was: correct && fieldsOf(correct.sides), ...stored });
  const rival = rivalOf(copy, draft);
  return isBegun(draft) && !(rival && agree(copy, draft, rival, playOf)) ? draft : undefined;
}

/** Whether a draft and a hand are alike in what `said` reads from their sides. */
function agree(
  copy: Copy,
  draft: Draft,
  hand: CopyHand,
  said: (sides: Side[]) => unknown,
): boolean {
  const { sides, problems } = readFields(draft.fields, copy.seated.length, Boolean(draft.was));
  return !problems.length && same(said(hand.sides), said(sides));
}

export const handAfter = (copy: Copy, place: Place): CopyHand | undefined =>
  sheetOf(copy).hands.find((hand) => comparePlaces(hand.place, place) > 0);

/**
 * After the last hand it moves on with the sheet, but never to other players, and never back: a
 * hand that was taken back may return.
 */
function placeOf(copy: Copy, draft: Draft): Place {
  const [{ place }, coming] = [draft, comingPlace(copy)];
  const passed =
    !handAfter(copy, place) &&
    comparePlaces(place, coming) < 0 &&
    same(lineupAt(copy, place), lineupAt(copy, coming));
  return rivalOf(copy, draft)?.place ?? (passed ? coming : place);
}

export const trumpOf = (copy: Copy, draft: Draft): string | null =>
  (draft.was ? findHand(copy, draft.id) : dealAt(copy, placeOf(copy, draft)))?.trump ?? null;

/** The draft in the match's present seating and trump, at the place that its hand has now. */
function onSheet(copy: Copy, draft: Draft): Draft {
  const { id, was } = draft;
  const place = (was && findHand(copy, id)?.place) ?? draft.place;
  const now = underTrump({ ...draft, place }, trumpOf(copy, draft));
  if (draft.turned === copy.turned) return now;
  const mirrored = { fields: mirrorFields(now.fields), was: was && mirrorFields(was) };
  return { ...now, ...mirrored, turned: copy.turned };
}

/** The draft for the match as it is now. Until it is begun, it is for whichever hand is asked for. */
export function followed(copy: Copy, task: Task, earlier: Draft): Draft {
  const draft = onSheet(copy, earlier);
  const hand = findHand(copy, draft.id);
  if (isBegun(draft))
    return draft.was && hand
      ? { ...draft, ...rebased(draft.fields, draft.was, fieldsOf(hand.sides)) }
      : draft;
  const blank = blankDraft(copy, task);
  if (task.correct) return same(blank.was, draft.was) ? draft : blank;
  return hand ? draft : { ...draft, place: blank.place, seen: blank.seen };
}

/** A draft that another tab has saved goes on as a hand of its own, to be compared with that one. */
export const withNewIdIfSaved = (copy: Copy, draft: Draft): Draft =>
  !draft.was && isSaved(copy, draft.id) ? { ...draft, id: newId() } : draft;

/** The hand that was saved in the draft's place, or corrected, since the draft began. */
export function rivalOf(copy: Copy, draft: Draft): CopyHand | undefined {
  const { id, place, was, seen } = draft;
  if (was) {
    const hand = findHand(copy, id);
    return hand && !same(fieldsOf(hand.sides), was) ? hand : undefined;
  }
  const { hands } = sheetOf(copy);
  // A phone that deleted the hand before this one has saved this one a place earlier.
  const previous = hands[numberAt(copy, place) - 2] as CopyHand | undefined;
  const arrived = previous && seen?.every((known) => findHand(copy, known) !== previous);
  return (
    hands.find((hand) => same(hand.place, place)) ??
    (arrived && agree(copy, draft, previous, (sides) => scoresOf(copy, sides))
      ? previous
      : undefined)
  );
}

export const correctsDeleted = (copy: Copy, { id, was }: Draft): boolean =>
  Boolean(was) && !isSaved(copy, id);

/** Correcting a hand that was deleted meanwhile brings it back. */
export function saveDraft(copy: Copy, draft: Draft, typed: Side[]): Copy {
  const seated = onSheet(copy, draft);
  const { id } = draft;
  const count = copy.seated.length;
  const sides =
    draft.turned === copy.turned
      ? typed
      : readFields(mirrorFields(fieldsOf(typed)), count, true).sides;
  if (draft.was) return restoreHand(correctHand(copy, id, sides), id);
  return saveHand(copy, { id, place: placeOf(copy, seated), sides });
}
