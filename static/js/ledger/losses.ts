// What a phone has made of a match or of the group, and which of that no longer stands.
// Counts of edits cannot tell whether the other phone had seen a change, so every loss is told.
import { ruleValues } from "../rules/house";
import { teams } from "../rules/records";
import { agree, byPlayers, changesBetween, factsIn, type MatchChange } from "./changes";
import type { Copy } from "./copy";
import { type GroupValue, playerWith } from "./group";
import { firstSeating } from "./mirror";
import { compareStints, same } from "./order";
import { findHand, sheetOf } from "./sheet";
import { spellsOut } from "./twins";

/** A player's details are at all their ids. Once those are parted, `now` has their names. */
type DetailChange =
  | { kind: "name" | "rename" | "short"; at: string; was: string; now: string }
  | { kind: "parted"; at: string; was: string; now: string[] };

/** `was` is what this phone had. */
export type Loss = MatchChange | DetailChange;

/** A fact as this phone left it. A hand that it merely entered has no `was`: anyone may correct it. */
export interface OwnFact {
  kind: Loss["kind"];
  at: string;
  was?: unknown;
}

/** A match of the group, or with no `copy` the group's own details. */
export interface Subject {
  group: GroupValue;
  copy?: Copy;
}

function detailsOf(group: GroupValue): OwnFact[] {
  return [
    { kind: "name", at: "", was: group.named ? group.name : "" },
    ...ruleValues(group.rules).map(([at, was]): OwnFact => ({ kind: "rules", at, was })),
    ...group.players.flatMap(({ ids, name, short }): OwnFact[] => [
      { kind: "rename", at: ids.join(), was: name },
      { kind: "short", at: ids.join(), was: short },
    ]),
  ];
}

const detailIn = (group: GroupValue, { kind, at }: OwnFact): unknown =>
  detailsOf(group).find((detail) => detail.kind === kind && detail.at === at)?.was;

const namesAt = (group: GroupValue, ids: string): string[] => [
  ...new Set(ids.split(",").flatMap((id) => playerWith(group, id)?.name ?? [])),
];

/** Where the hand is off the sheet, it is compared with the one that has taken its place. */
function handNow(seated: Copy, { at, was }: OwnFact): object | undefined {
  const copy = firstSeating(seated);
  const hand = findHand(copy, at);
  if (!hand) return undefined;
  const { hands, deleted } = sheetOf(copy);
  const had = was === undefined ? hand.sides : was;
  if (!deleted.includes(hand)) return { at: hand.id, was: had, now: hand.sides };
  const successor = had ? hands.find(({ place }) => same(place, hand.place)) : undefined;
  return { at: (successor ?? hand).id, was: had, now: successor?.sides ?? null };
}

/** The fact beside what stands now. Undefined where there is no such thing any longer. */
function compared({ group, copy }: Subject, fact: OwnFact): Loss | undefined {
  const { kind, at } = fact;
  if (copy && kind === "hand") {
    const hand = handNow(copy, fact);
    return hand && ({ kind, ...hand } as Loss);
  }
  if (kind === "rename" && namesAt(group, at).length > 1)
    return { ...fact, kind: "parted", now: namesAt(group, at) } as Loss;
  const now = copy ? factsIn(copy).get(`${kind}/${at}`) : detailIn(group, fact);
  return now === undefined ? undefined : ({ ...fact, now } as Loss);
}

/** Whether all that was there is still there, perhaps with more. */
function stands({ group, copy }: Subject, { kind, was, now }: Loss): boolean {
  if (agree(group, kind, was, now)) return true;
  if (kind === "hand") return Boolean(copy && was && now && spellsOut(copy, now, was));
  if (kind === "note") return Boolean(was) && now.includes(was);
  if (kind === "seat") {
    const [before, after] = [byPlayers(group, was), byPlayers(group, now)];
    const count = before.stints.length;
    const handedOn = after.stints[count]?.person === before.holder;
    return handedOn && same(after.stints.slice(0, count), before.stints);
  }
  return (kind === "dealer" || kind === "trump") && was === null;
}

function lossOf(subject: Subject, fact: OwnFact): Loss | undefined {
  const loss = compared(subject, fact);
  return loss && !stands(subject, loss) ? loss : undefined;
}

/** In a deleted match nothing else matters. */
export const lossesAmong = (subject: Subject, own: OwnFact[]): Loss[] =>
  own
    .flatMap((fact) => lossOf(subject, fact) ?? [])
    .filter(({ kind }) => !subject.copy?.deleted || kind === "deleted");

export const withoutLosses = (subject: Subject, own: OwnFact[]): OwnFact[] =>
  own.filter((fact) => !lossOf(subject, fact));

function madeInMatch(group: GroupValue, before: Copy, after: Copy): OwnFact[] {
  return changesBetween(group, before, after).flatMap(({ kind, at, was, now }) => {
    // These follow from other facts, as does the setting aside of a clash's other hands.
    if (kind === "winner" || kind === "clash" || kind === "deleted") return [];
    if (kind === "hand" && findHand(after, at)?.state === "displaced") return [];
    return kind === "hand" && !was ? { kind, at } : { kind, at, was: now };
  });
}

/** A newcomer's name replaced none, so a later rename is no loss. */
const madeInGroup = (before: GroupValue, after: GroupValue): OwnFact[] =>
  detailsOf(after)
    .filter((detail) => detail.was !== (detailIn(before, detail) ?? ""))
    .filter(({ kind, at }) => kind !== "rename" || namesAt(before, at).length > 0);

/** This phone's facts after an edit of its own, which answers any loss that it touches. */
export function afterOwnEdit(own: OwnFact[], before: Subject, after: Subject): OwnFact[] {
  const { group, copy } = after;
  const untouched = own.filter((fact) => same(compared(before, fact), compared(after, fact)));
  if (!copy) return [...untouched, ...madeInGroup(before.group, group)];
  return [
    ...untouched.filter(({ kind }) => kind !== "deleted"),
    ...(before.copy ? madeInMatch(group, before.copy, copy) : []),
    // Whoever has a hand in a match is told of its deletion.
    { kind: "deleted", at: "", was: copy.deleted },
  ];
}

/** Every phone is told of rules that change in play, and of a winner who does but by playing on. */
export function afterMerge(own: OwnFact[], group: GroupValue, held: Copy, merged: Copy): OwnFact[] {
  const { hands, clashes } = sheetOf(merged);
  const playedOn = !clashes.length && hands.slice(-1).some(({ id }) => !findHand(held, id));
  let facts = own;
  for (const { kind, at, was } of changesBetween(group, held, merged)) {
    const others = facts.filter((fact) => fact.kind !== kind || fact.at !== at);
    const isTold = kind === "winner" || (kind === "rules" && held.hands.length > 0);
    if (kind === "winner" && playedOn && !was.length) facts = others;
    else if (isTold && others.length === facts.length) facts = [...facts, { kind, at, was }];
  }
  return facts;
}

/** The match with its seats and plain details as this phone had them. It is no edit, and only fills a form. */
export function asItWas(seated: Copy, losses: Loss[]): Copy {
  let copy = firstSeating(seated);
  for (const { kind, at, was } of losses) {
    if (kind === "note" || kind === "started" || kind === "turned") copy = { ...copy, [kind]: was };
    if (kind === "seat") {
      const holders = copy.seated.map((person, seat) =>
        seat === Number(at) ? was.holder : person,
      );
      const others = copy.stints.filter(({ seat }) => seat !== Number(at));
      copy = { ...copy, seated: holders, stints: [...others, ...was.stints].sort(compareStints) };
    }
    if (kind === "total") {
      const team = teams(copy.seated.length)[Number(at)];
      const totals = (copy.result ?? copy.start).map((now, seat) =>
        team.includes(seat) ? was : now,
      );
      copy = { ...copy, [copy.result ? "result" : "start"]: totals };
    }
  }
  return firstSeating(copy);
}
