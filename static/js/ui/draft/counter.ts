// Counting cards: every tap as a function from one draft to the next. The count fills the same
// fields that are otherwise typed, so the hand is saved as a typed one is.
import { type Card, rankOf, suitOf } from "../../rules/cards";
import { countOf } from "../../rules/lists";
import { formatPoints, sum } from "../../rules/points";
import { CANASTAS } from "../../rules/records";
import type { Draft } from "./draft";
import { type Fields, isUnopened, NO_SOLO, takesScore } from "./fields";
import {
  answered,
  canastaOf,
  type CountedMeld,
  type Excess,
  excessOf,
  meldPoints,
  type Question,
  questionOf,
  RANK_COPIES,
  rankAt,
  rankPoints,
} from "./melds";
import { valueSoFar } from "./typing";

const PARTS = ["a", "b"];

/** One side's cards. While it has melds, they alone say which canastas it made. */
export interface Counted {
  melds?: CountedMeld[] | undefined;
  /** The ranks that were left in hand. */
  left?: string[] | undefined;
  /** The table points and canasta tiles that the melds replaced. */
  replaced?: Fields;
  /** The points in hand that `left` replaced. */
  replacedHand?: string | undefined;
}

/** A meld that is half entered. */
export interface Step {
  first?: number;
  /** The index of the meld that it will replace. */
  changing?: number | undefined;
  /** The next rank is the one that the last meld's wild stands for. */
  wild?: boolean;
}

export const meldsOf = (draft: Draft, part: string): CountedMeld[] =>
  draft.counted?.[part]?.melds ?? [];

export const leftOf = (draft: Draft, part: string): string[] => draft.counted?.[part]?.left ?? [];

export interface Asked {
  meld: CountedMeld;
  /** The meld's index. */
  at: number;
  question: Question;
}

/** The first thing that is still to be asked about a side's melds. */
export function unanswered(draft: Draft, part: string): Asked | undefined {
  const melds = isCountable(draft, part) ? meldsOf(draft, part) : [];
  for (const [at, meld] of melds.entries()) {
    const question = questionOf(meld);
    if (question) return { meld, at, question };
  }
  return undefined;
}

const activePart = (draft: Draft): string => (draft.active?.startsWith("b") ? "b" : "a");

/** Whether the Wild key is still about this meld. */
const mayGetWild = (draft: Draft, part: string, at: number): boolean =>
  Boolean(draft.counting) &&
  activePart(draft) === part &&
  draft.active !== `${part}-hand` &&
  at === meldsOf(draft, part).length - 1;

/** What is asked now. Whether a two slid home waits while a wild may yet make that moot. */
export function openQuestion(draft: Draft, part: string): Asked | undefined {
  const asked = unanswered(draft, part);
  return asked?.question === "late" && mayGetWild(draft, part, asked.at) ? undefined : asked;
}

/** The side on the counter. One with an open question stays there. */
export const countedPart = (draft: Draft): string =>
  PARTS.find((part) => openQuestion(draft, part)) ?? activePart(draft);

const isCountable = ({ fields }: Draft, part: string): boolean =>
  fields.solo !== NO_SOLO && !takesScore(fields, part) && !isUnopened(fields, part);

export const isCounting = (draft: Draft): boolean =>
  (Boolean(draft.counting) || PARTS.some((part) => openQuestion(draft, part))) &&
  draft.fields.solo !== NO_SOLO &&
  !takesScore(draft.fields, countedPart(draft));

export const countsHand = (draft: Draft): boolean => draft.active === `${countedPart(draft)}-hand`;

export const countAt = (draft: Draft, active: string | undefined): Draft => ({
  ...draft,
  active,
  counting: true,
  step: undefined,
});

function withCounted(
  draft: Draft,
  counted: Counted,
  changes: Fields,
  part = countedPart(draft),
): Draft {
  const named = Object.entries(changes).map(([name, text]) => [`${part}-${name}`, text]);
  return {
    ...draft,
    fields: { ...draft.fields, ...(Object.fromEntries(named) as Fields) },
    counted: { ...draft.counted, [part]: { ...draft.counted?.[part], ...counted } },
    step: undefined,
  };
}

export function setLeft(draft: Draft, left: string[]): Draft {
  const part = countedPart(draft);
  const replacedHand = leftOf(draft, part).length
    ? draft.counted?.[part]?.replacedHand
    : draft.fields[`${part}-hand`];
  const hand = left.length ? formatPoints(sum(left.map(rankPoints))) : (replacedHand ?? "");
  return withCounted(draft, { left, replacedHand }, { hand });
}

/** With the last meld gone, what the melds replaced comes back. */
function setMelds(draft: Draft, melds: CountedMeld[], part = countedPart(draft)): Draft {
  const typed = ["table", ...CANASTAS].map((name) => [name, draft.fields[`${part}-${name}`] ?? ""]);
  const replaced = meldsOf(draft, part).length
    ? (draft.counted?.[part]?.replaced ?? {})
    : (Object.fromEntries(typed) as Fields);
  const made = melds.map(canastaOf);
  const tiles = CANASTAS.map((name) => [name, String(countOf(name, made) || "")]);
  const table = formatPoints(sum(melds.map(meldPoints)));
  const figures = melds.length ? { ...(Object.fromEntries(tiles) as Fields), table } : replaced;
  return withCounted(draft, { melds, replaced }, figures, part);
}

const shownMelds = (draft: Draft): CountedMeld[] => meldsOf(draft, countedPart(draft));

export const removeMeld = (draft: Draft, index: number): Draft =>
  setMelds(
    draft,
    shownMelds(draft).filter((_, at) => at !== index),
  );

/** Changes a meld, and makes it the last one, which the Wild key is about. */
export function changeMeld(draft: Draft, changes: Partial<CountedMeld>, index = -1): Draft {
  const melds = [...shownMelds(draft)];
  const changed = melds.splice(index, 1).map((meld) => ({ ...meld, ...changes }));
  return setMelds(draft, [...melds, ...changed]);
}

/** An answer leaves the melds in their order, and a half-entered one as it is. */
export function answerMeld(draft: Draft, at: number, question: Question, answer: boolean): Draft {
  const melds = shownMelds(draft).map((meld, index) =>
    index === at ? answered(meld, question, answer) : meld,
  );
  return { ...setMelds(draft, melds), step: draft.step };
}

function addMeld(draft: Draft, meld: CountedMeld): Draft {
  const kept = shownMelds(draft).filter((_, at) => at !== draft.step?.changing);
  return setMelds(draft, [...kept, meld]);
}

/** A meld's first rank, then a run's last; or the rank that a wild stands for. */
export function pressPlace(draft: Draft, place: number): Draft {
  const { first, wild } = draft.step ?? {};
  if (wild) {
    // A wild beyond either end makes the run longer.
    const [run] = shownMelds(draft).slice(-1);
    const low = Math.min(run.first, place);
    const size = Math.max(run.first + run.size, place + 1) - low;
    return changeMeld(draft, { first: low, size, wild: place - low, lengthened: size > run.size });
  }
  if (!first) return { ...draft, step: { ...draft.step, first: place } };
  return addMeld(draft, { first, size: place - first + 1, run: true });
}

/** A set's length. Its rank tells whether it is in a noted trump. */
export function pressSize(draft: Draft, size: number, trump: Card | null): Draft {
  const first = draft.step?.first;
  if (!first) return draft;
  const inTrump = trump ? rankOf(trump) === rankAt(first) : undefined;
  const wild = size > RANK_COPIES ? size - 1 : undefined;
  return addMeld(draft, { first, size, run: false, trump: inTrump, wild });
}

/** After another trump is noted, sets are judged again, and runs are asked about if its suit differs. */
export function underTrump(draft: Draft, trump: Card | null): Draft {
  const { judgedBy } = draft;
  if (!trump || trump === judgedBy) return draft;
  const judged = (meld: CountedMeld): CountedMeld => {
    if (!meld.run) return { ...meld, trump: rankOf(trump) === rankAt(meld.first) };
    return judgedBy && suitOf(judgedBy) !== suitOf(trump) ? { ...meld, trump: undefined } : meld;
  };
  let now: Draft = { ...draft, judgedBy: trump };
  for (const part of PARTS.filter((one) => meldsOf(draft, one).length))
    now = setMelds(now, meldsOf(now, part).map(judged), part);
  return now;
}

/** Puts a wild in the last meld, or takes it out. In a run its points depend on what it replaces. */
export function pressWild(draft: Draft): Draft {
  const [{ first, run, size, wild, lengthened }] = shownMelds(draft).slice(-1);
  const shorter = lengthened && { first: first + Number(!wild), size: size - 1 };
  if (wild !== undefined)
    return changeMeld(draft, { wild: undefined, lengthened: undefined, ...shorter });
  return run ? { ...draft, step: { wild: true } } : changeMeld(draft, { wild: size - 1 });
}

/** Typing into a field ends its count. The canastas stay, as if they had been tapped. */
export function withoutCount(draft: Draft, field: string): Draft {
  const [part, name] = field.split("-");
  const counted = draft.counted?.[part];
  if (!counted || name === "score") return draft;
  const ended = { ...counted, [name === "table" ? "melds" : "left"]: undefined };
  return { ...draft, counted: { ...draft.counted, [part]: ended } };
}

export function overcounted(draft: Draft): Excess | undefined {
  const parts = PARTS.filter((part) => isCountable(draft, part));
  return excessOf(
    parts.flatMap((part) => meldsOf(draft, part)),
    parts.flatMap((part) => leftOf(draft, part)),
  );
}

/** Each figure that was there before the count, which may have been of one forgotten card alone. */
export function recounted(draft: Draft, part: string): [name: "table" | "hand", text: string][] {
  const { melds, left, replaced, replacedHand } = draft.counted?.[part] ?? {};
  const before = { table: melds?.length && replaced?.table, hand: left?.length && replacedHand };
  return (["table", "hand"] as const).flatMap((name) => {
    const text = before[name];
    const counted = valueSoFar(draft.fields[`${part}-${name}`] ?? "");
    return text && isCountable(draft, part) && valueSoFar(text) !== counted ? [[name, text]] : [];
  });
}

/** Whether more canastas were tapped for this side than its counted melds hold. */
export function lacksCanasta(draft: Draft, part: string): boolean {
  const melds = isCountable(draft, part) ? meldsOf(draft, part) : [];
  const tapped = sum(CANASTAS.map((name) => Number(draft.counted?.[part]?.replaced?.[name] ?? 0)));
  return melds.length > 0 && tapped > melds.filter(canastaOf).length;
}
