// What releases 1.1 and 1.2 kept in localStorage. A tab of theirs that is still open goes on
// writing there, so this runs at every return to the page, and leaves today's shapes as they are.
import { type Fallback, FALLBACKS } from "../fallback";
import { newId } from "../../ledger/copy";
import { playerWith } from "../../ledger/group";
import type { StoredMatch } from "../match-cache";
import { attempt, isLasting, keysInEveryGroup, ofGroup, readLocal, writeLocal } from "../memory";
import { OVERRULED } from "../overruled";
import { type Group, phone } from "../phone";
import { type OldGroup, type OldMatch, type OldStint, upgraded } from "./records";

/** What cannot be read is left as it is. */
export function upgradeLocalStorage(): void {
  writeLocal("ahead", undefined);
  for (const key of keysInEveryGroup("spare/")) attempt(() => upgradeFallback(key));
  for (const group of phone.groups.values()) {
    attempt(() => upgradeOverruled(group));
    attempt(() => upgradeResultForm(group));
  }
}

interface OldFallback {
  group: OldGroup;
  matches: (Omit<StoredMatch, "copy"> & OldMatch)[];
}

/** A tab of release 1.2 keeps its hands here once the database has moved on. */
function upgradeFallback(oldKey: string): void {
  const old = readLocal(oldKey) as OldFallback;
  const { group, copies } = upgraded(old.group, old.matches);
  const matches = old.matches.map(({ mark, unsent }, at) => {
    return { group: group.uid, copy: copies[at], mark, unsent };
  });
  const key = ofGroup(FALLBACKS + newId(), group.uid);
  writeLocal(key, { group, matches } satisfies Fallback);
  if (isLasting(key)) writeLocal(oldKey, undefined);
}

interface OldSeat {
  holder: string;
  stints: OldStint[];
}

type OldChange = { kind: "seat"; was: OldSeat; now: OldSeat } | { kind: "other" };

/** An overruled change of players said their names. */
function upgradeOverruled(group: Group): void {
  const key = ofGroup(OVERRULED, group.uid);
  const byMatch = readLocal<[string, OldChange[]][]>(key);
  if (!byMatch) return;
  const { players } = group;
  const idOf = (name: string): string | undefined =>
    (players.find((one) => one.name === name) ?? players.find((one) => one.former.includes(name)))
      ?.id;
  const namesAt = ({ holder, stints }: OldSeat): string[] => [
    holder,
    ...stints.map(({ name }) => name),
  ];
  const withIds = ({ holder, stints }: OldSeat): object => ({
    holder: idOf(holder),
    stints: stints.map(({ name, ...stint }) => ({ ...stint, person: idOf(name) })),
  });
  const upgradedChange = (change: OldChange): object[] => {
    if (change.kind !== "seat" || playerWith(group, change.was.holder)) return [change];
    // Somebody who is no longer known cannot be given the seat back.
    if (!namesAt(change.was).every(idOf)) return [];
    return [{ ...change, was: withIds(change.was), now: withIds(change.now) }];
  };
  writeLocal(
    key,
    byMatch.map(([match, changes]) => [match, changes.flatMap(upgradedChange)]),
  );
}

/** Release 1.1 kept a half-typed past result with the first two of four places as partners. */
function upgradeResultForm({ uid }: Group): void {
  const oldKey = ofGroup("past-result", uid);
  const form = readLocal<{ date: string; names: string[]; totals: string[] }>(oldKey);
  if (!form) return;
  const order = form.names.every(Boolean) ? [0, 2, 1, 3] : [0, 1, 2, 3];
  const names = order.map((place) => form.names[place]);
  const totals = order.map((place) => form.totals[place]);
  writeLocal(ofGroup("result/new", uid), { date: form.date, names, totals });
  writeLocal(oldKey, undefined);
}
