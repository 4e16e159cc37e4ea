// The card counter: numbers of low cards, high cards and aces, turned into a field's points.
import { cardPoints, copiesOf, JOKER } from "../../../rules/cards";
import { formatPoints, sum } from "../../../rules/points";
import { ACE, HIGH_CARD, LOW_CARD, RANKS, SUITS } from "../../../rules/values";
import type { Draft } from "./draft";
import { awaitsTerm, chosen, type Typed, valueSoFar } from "./typing";

export const CARD_KINDS = { low: LOW_CARD, high: HIGH_CARD, ace: ACE };
export type CardKind = keyof typeof CARD_KINDS;
export const KINDS = Object.keys(CARD_KINDS) as CardKind[];

/** The cards counted into a field, and the unfinished sum that their points are added to. */
export type Tally = Partial<Record<CardKind | "sum", string>>;

/** The open counter, with what Cancel puts back. */
export interface Counter {
  kind: CardKind;
  field: string;
  text: string;
  tally?: Tally | undefined;
}

export const countOf = ({ counter, tallies }: Draft, kind: CardKind): string =>
  tallies?.[counter?.field ?? ""]?.[kind] ?? "";

export function mostCards(kind: CardKind): number {
  const cards = [JOKER, ...RANKS.flatMap((rank) => Object.keys(SUITS).map((suit) => rank + suit))];
  return sum(cards.filter((card) => cardPoints(card) === CARD_KINDS[kind]).map(copiesOf));
}

export const overcounted = (draft: Draft): CardKind[] =>
  KINDS.filter((kind) => valueSoFar(countOf(draft, kind)) > mostCards(kind));

export function openCounter(draft: Draft, field: string): Draft {
  const [text, tally] = [draft.fields[field] ?? "", draft.tallies?.[field]];
  return chooseKind({ ...draft, counter: { kind: "low", field, text, tally } }, "low");
}

export const chooseKind = (draft: Draft, kind: CardKind): Draft => ({
  ...draft,
  counter: draft.counter && { ...draft.counter, kind },
  restart: chosen(countOf(draft, kind)).restart,
});

export function setCount(draft: Draft, { text, restart }: Typed): Draft {
  if (!draft.counter) return draft;
  const { kind, field, text: before } = draft.counter;
  const tally: Tally = {
    sum: awaitsTerm(before) ? before : "",
    ...draft.tallies?.[field],
    [kind]: text,
  };
  const counts = KINDS.map((one) => tally[one] ?? "");
  const points = sum(KINDS.map((one, index) => valueSoFar(counts[index]) * CARD_KINDS[one]));
  // Half a card, or a letter, must not pass for points.
  const counted = /^[\d+ ]*$/.test(counts.join("")) && points >= 0 ? formatPoints(points) : "?";
  const fields = { ...draft.fields, [field]: `${tally.sum}${counts.some(Boolean) ? counted : ""}` };
  return { ...draft, fields, restart, tallies: { ...draft.tallies, [field]: tally } };
}

export function closeCounter(draft: Draft): Draft {
  const { restart } = chosen(draft.fields[draft.counter?.field ?? ""] ?? "");
  return { ...draft, counter: undefined, restart };
}

export function cancelCounter(draft: Draft): Draft {
  if (!draft.counter) return draft;
  const { field, text, tally } = draft.counter;
  const fields = { ...draft.fields, [field]: text };
  return closeCounter({ ...draft, fields, tallies: { ...draft.tallies, [field]: tally } });
}
