// From a change that lost to the usual screen for it, which opens filled in. Only its Save writes.
import { lossesIn } from "../device/losses";
import type { Copy } from "../ledger/copy";
import { asItWas, type Loss } from "../ledger/losses";
import { firstSeating, mirroredSeat } from "../ledger/mirror";
import type { Place } from "../ledger/places";
import { findHand, type HandDeal, sheetOf } from "../ledger/sheet";
import type { HouseRules } from "../rules/records";
import { blankDraft, type Draft, draftOf } from "./draft/draft";
import { fieldsOf } from "./draft/fields";
import { draftPath } from "./draft/kept-drafts";
import { sheetPath } from "./navigation";
import { withQuery } from "./periods";

const MINE = "mine";

/** A correction of the hand that stands in that place, so that the two never both count. */
export function lostDraft(seated: Copy, id: string | null): Draft | undefined {
  const loss = lossesIn(seated).find(({ kind, at }) => kind === "hand" && at === id);
  const copy = firstSeating(seated);
  const hand = loss && findHand(copy, loss.at);
  if (!hand || loss.kind !== "hand" || !loss.was) return undefined;
  const draft = loss.now ? blankDraft(copy, { correct: hand }) : draftOf(copy, hand);
  return { ...draft, fields: fieldsOf(loss.was), turned: false };
}

const isSeating = (kind: Loss["kind"]): boolean => kind === "seat" || kind === "turned";

/** Empty where the sheet itself has the control: to delete a hand, restore the match or play on. */
export function matchWayBack(copy: Copy, { kind, at, was }: Loss): string {
  const sheet = sheetPath(copy);
  if (kind === "hand") {
    const draft = lostDraft(copy, at);
    return draft ? draftPath(copy, draft) : "";
  }
  if (kind === "dealer" || kind === "trump") {
    const hand = sheetOf(copy).hands.find(({ place }) => place.join() === at);
    return withQuery(`${sheet}/deal`, { hand: hand?.id, [MINE]: 1 });
  }
  if (kind === "winner") return "";
  if (kind === "deleted" || kind === "abandoned") return was ? `${sheet}/edit` : "";
  if (copy.result && (kind === "total" || kind === "seat"))
    return `/results/${copy.id}/edit?${MINE}=1`;
  return `${sheet}/${isSeating(kind) ? "players" : "edit"}?${MINE}=1`;
}

export function detailsWayBack({ kind, at }: Loss): string {
  if (kind === "parted") return "";
  if (kind === "name") return `/group?${MINE}=1`;
  if (kind === "rules") return `/group/rules?${MINE}=1`;
  return `/group/player?player=${at.split(",")[0]}&${MINE}=1`;
}

const lossesAsked = (query: URLSearchParams, copy?: Copy): Loss[] =>
  query.has(MINE) ? lossesIn(copy) : [];

/** What a match's form begins with. */
export const matchToShow = (query: URLSearchParams, copy: Copy): Copy =>
  asItWas(copy, lossesAsked(query, copy));

/** The match with the seats that this phone had, if any of those was lost. */
export const lostSeating = (query: URLSearchParams, copy: Copy): Copy | undefined =>
  lossesAsked(query, copy).some(({ kind }) => isSeating(kind))
    ? matchToShow(query, copy)
    : undefined;

/** What this phone had noted for the hand in this place, as far as that was lost. */
export function lostDeal(query: URLSearchParams, copy: Copy, place: Place): Partial<HandDeal> {
  const deal: Partial<HandDeal> = {};
  for (const { kind, at, was } of lossesAsked(query, copy)) {
    if (at !== place.join()) continue;
    if (kind === "trump") deal.trump = was;
    // A loss numbers the seats as they first were.
    if (kind === "dealer" && was !== null)
      deal.dealer = copy.turned ? mirroredSeat(copy, was) : was;
  }
  return deal;
}

/** What the group's name, or a name of `player`'s, is filled in with, if anything. */
export function lostName(
  query: URLSearchParams,
  kind: "name" | "rename" | "short",
  player = "",
): string | undefined {
  return lossesAsked(query).find(
    (loss) => loss.kind === kind && loss.at.split(",").includes(player),
  )?.was as string | undefined;
}

/** As they would be typed. */
export const lostRules = (
  query: URLSearchParams,
  copy?: Copy,
): Partial<Record<keyof HouseRules, string>> =>
  Object.fromEntries(
    lossesAsked(query, copy).flatMap(({ kind, at, was }) =>
      kind === "rules" ? [[at, String(was)]] : [],
    ),
  );
