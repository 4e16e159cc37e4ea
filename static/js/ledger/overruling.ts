// Which of a merge's changes a phone must be told of, and how it applies its own again.
import { teams } from "../rules/records";
import { byPlayers, changesBetween, type MatchChange } from "./changes";
import { type Copy, edited, editsOf, findHand, idsOf } from "./copy";
import { correctHand, noteDeal, redealHand, restoreHand } from "./edits";
import { deleteHand, setDeleted, withHands } from "./edits";
import type { GroupValue } from "./group";
import { firstSeating, spellsOut } from "./merge";
import { same } from "./order";
import { checkCopy, reseated, reverseSeating } from "./seating";
import { comingPlace, dealAt, sheetOf } from "./sheet";

/** `own` is set where the phone itself had made what was changed. */
export type Overruled = MatchChange & { own: boolean };

export const keyOf = ({ kind, at }: Pick<MatchChange, "kind" | "at">): string => `${kind}/${at}`;

/**
 * Counts of edits cannot tell whether the other phone had seen this one's change, so every loss of
 * something among `ownKeys` is reported. So is a figure, a rule or a winner that changes under any
 * phone.
 */
export function overruledBy(
  group: GroupValue,
  held: Copy,
  merged: Copy,
  ownKeys: string[],
): Overruled[] {
  const changes = changesBetween(group, held, merged);
  const isOwnHand = (id: string): boolean => {
    const hand = findHand(merged, id);
    return Boolean(hand && idsOf(hand).some((at) => ownKeys.includes(`hand/${at}`)));
  };

  function isOwn(change: MatchChange): boolean {
    if (change.kind === "hand") return isOwnHand(change.at);
    if (change.kind === "clash")
      return merged.hands.some(({ id, place }) => place.join() === change.at && isOwnHand(id));
    if (change.kind === "deleted" && change.now) return ownKeys.length > 0;
    return change.kind !== "winner" && ownKeys.includes(keyOf(change));
  }

  function isSurprise(change: MatchChange): boolean {
    const hand = findHand(held, change.at);
    if (change.kind === "hand" && hand && change.was)
      return change.now
        ? editsOf(hand, "sides") > 0
        : sheetOf(held).clashes.some(([counted]) => counted === hand);
    if (change.kind === "rules") return held.hands.length > 0;
    if (change.kind === "total") return editsOf(held, held.result ? "result" : "start") > 0;
    const { hands, clashes } = sheetOf(merged);
    const playedOn = !clashes.length && hands.slice(-1).some(({ id }) => !findHand(held, id));
    return change.kind === "winner" && (change.was.length > 0 || !playedOn);
  }

  return changes
    .filter((change) => !buildsOn(group, merged, change))
    .map((change) => ({ ...change, own: isOwn(change) }))
    .filter((change) => change.own || isSurprise(change));
}

/** Whether all that was there is still there, with more. */
function buildsOn(group: GroupValue, copy: Copy, { kind, was, now }: MatchChange): boolean {
  if (kind === "hand") return Boolean(was && now && spellsOut(copy, now, was));
  if (kind === "note") return Boolean(was) && now.includes(was);
  if (kind === "seat") {
    const [before, after] = [byPlayers(group, was), byPlayers(group, now)];
    const count = before.stints.length;
    const handedOn = after.stints[count]?.person === before.holder;
    return handedOn && same(after.stints.slice(0, count), before.stints);
  }
  if (kind === "clash") return !now;
  return (kind === "dealer" || kind === "trump") && was === null;
}

/** Makes the match say again what these changes took away, and leaves all else. It may refuse. */
export function appliedAgain(group: GroupValue, held: Copy, changes: MatchChange[]): Copy {
  let copy = firstSeating(held);
  const seated = [...copy.seated];
  let { stints } = copy;
  for (const change of changes) {
    const { kind, at, was } = change;
    if (kind === "seat") {
      seated[Number(at)] = was.holder;
      stints = [...stints.filter(({ seat }) => seat !== Number(at)), ...was.stints];
    } else if (kind !== "deleted" && kind !== "turned") copy = withFact(copy, change);
  }
  copy = firstSeating(reseated(group, copy, seated, stints));
  for (const { kind, was } of changes) {
    if (kind === "turned" && was !== copy.turned) copy = reverseSeating(copy);
    if (kind === "deleted") copy = setDeleted(copy, was);
  }
  checkCopy(group, copy);
  return copy;
}

function withFact(copy: Copy, { kind, at, was }: MatchChange): Copy {
  if (kind === "hand")
    return was ? withHandBack(correctHand(copy, at, was), at) : deleteHand(copy, at);
  if (kind === "total") {
    const team = teams(copy.seated.length).find(([seat]) => seat === Number(at));
    const totals = (copy.result ?? copy.start).map((now, seat) =>
      team?.includes(seat) ? was : now,
    );
    return edited(copy, copy.result ? { result: totals } : { start: totals });
  }
  if (kind === "dealer" || kind === "trump") {
    const hand = sheetOf(copy).hands.find(({ place }) => place.join() === at);
    if (!hand) return noteDeal(copy, { [kind]: was });
    // The hand was saved without it, so it has been waiting for the next one.
    const waiting = dealAt(copy, comingPlace(copy))[kind] === was;
    return redealHand(waiting ? noteDeal(copy, { [kind]: null }) : copy, hand.id, { [kind]: was });
  }
  return kind === "clash" || kind === "winner" ? copy : edited(copy, { [kind]: was });
}

/** One that lost a clash takes the winner's place. */
function withHandBack(copy: Copy, id: string): Copy {
  const loser = findHand(copy, id);
  if (loser?.state !== "displaced") return restoreHand(copy, id);
  return withHands(copy, (hand) =>
    hand.state !== "deleted" && same(hand.place, loser.place)
      ? edited(hand, { state: hand === loser ? "live" : "displaced" })
      : hand,
  );
}
