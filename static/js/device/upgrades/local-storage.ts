// What releases 1.1 and 1.2 kept in localStorage. A tab of theirs that is still open goes on
// writing there, so this runs at every return to the page, and leaves today's shapes as they are.
import { type Fallback, FALLBACKS } from "../fallback";
import { newId } from "../../ledger/copy";
import type { OwnFact } from "../../ledger/losses";
import { updateOwnFacts } from "../losses";
import type { StoredMatch } from "../match-cache";
import { attempt, isLasting, keysInEveryGroup, ofGroup, readLocal, writeLocal } from "../memory";
import { type Group, phone } from "../phone";
import { type OldGroup, type OldMatch, type OldStint, upgraded } from "./records";

/** What cannot be read is left as it is. */
export function upgradeLocalStorage(): void {
  writeLocal("ahead", undefined);
  for (const key of keysInEveryGroup("spare/")) attempt(() => upgradeFallback(key));
  for (const group of phone.groups.values()) {
    attempt(() => upgradeOverruled(group));
    attempt(() => upgradeOwnDetails(group));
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

type OldChange = { at: string; own: boolean } & (
  | { kind: "seat"; was: OldSeat }
  | { kind: "rules"; was: Record<string, unknown>; now: Record<string, unknown> }
  | { kind: "hand" | "clash" | "winner"; was: unknown }
);

/** Release 1.2 listed unread losses, with players by their names and all the rules as one. */
function upgradeOverruled({ uid, players }: Group): void {
  const idOf = (name: string): string =>
    (players.find((one) => one.name === name) ?? players.find((one) => one.former.includes(name)))
      ?.id ?? name;
  function factsOf(change: OldChange): OwnFact[] {
    const { kind, at, was } = change;
    if (kind === "clash" || !(change.own || kind === "winner")) return [];
    if (kind === "rules")
      return Object.keys(was)
        .filter((name) => was[name] !== change.now[name])
        .map((name) => ({ kind, at: name, was: was[name] }));
    if (kind !== "seat") return [{ kind, at, was }];
    const stints = was.stints.map(({ name, ...stint }) => ({ ...stint, person: idOf(name) }));
    return [{ kind, at, was: { stints, holder: idOf(was.holder) } }];
  }
  const key = ofGroup("overruled", uid);
  for (const [match, changes] of readLocal<[string, OldChange[]][]>(key) ?? [])
    updateOwnFacts(uid, match, (own) => [...own, ...changes.flatMap(factsOf)]);
  writeLocal(key, undefined);
  // It said which facts the phone had changed, but not to what.
  writeLocal(ofGroup("own-changes", uid), undefined);
}

/** Release 1.2 kept them by keys such as "name", "rules target" and "rename IDS". */
function upgradeOwnDetails({ uid }: Group): void {
  const key = ofGroup("own-details", uid);
  for (const [name, was] of Object.entries(readLocal<object>(key) ?? {})) {
    const [kind, at = ""] = name.split(" ");
    updateOwnFacts(uid, undefined, (own) => [...own, { kind, at, was } as OwnFact]);
  }
  writeLocal(key, undefined);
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
