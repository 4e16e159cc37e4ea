// What one write makes of memory and storage together. Nothing here changes either.
import type { Copy } from "../ledger/copy";
import { enrol, idOf, namesIn, sameGroup, underCurrentNames } from "../ledger/group";
import { heardGroup } from "../ledger/meeting";
import { upgradedMatch } from "../ledger/group-upgrade";
import { reconcile } from "../ledger/merge";
import { same } from "../ledger/order";
import { playersOf } from "../ledger/people";
import { isUpgraded } from "./last-release";
import type { Group, Phone, StoredMatch } from "./state";
import type { Writes } from "./storage";

/** A group and some of its matches inside one write. A match that is taken out is removed. */
export interface Batch {
  group: Group;
  matches: Map<string, StoredMatch>;
}

/** A match before and after a write, both under the names that its players have afterwards. */
export type Changed = [before: Copy | undefined, after: Copy];

export interface Outcome extends Batch {
  ids: string[];
  changed: Changed[];
}

/** A tab of the last release stores none. */
export const lacksIds = ({ copy, ids }: StoredMatch): boolean =>
  namesIn(copy).some((name) => !idOf(ids, name));

/** Another tab may have changed what is stored, and storage may have missed a change made here. */
export function joinedGroup(phone: Phone, stored: Group): Group {
  const held = phone.groups.get(stored.uid);
  // Worked out afresh, since a tab of the last release writes a list of its own there.
  if (!held) return { ...stored, players: playersOf(stored.people, stored.aliases) };
  if (!isUpgraded(stored)) return held;
  const group = { ...stored, ...held, unsent: Boolean(held.unsent) || stored.unsent };
  if (sameGroup(stored, held)) return group;
  const matches = [...phone.shelf(held.uid).values()];
  return { ...group, ...heardGroup({ group: stored, matches: [] }, { group, matches }).group };
}

/** What is stored stands, unless memory has what storage would not take. */
export function joinedMatch(
  group: Group,
  held: StoredMatch | undefined,
  found: StoredMatch,
): StoredMatch {
  // A tab of the last release may call a player by a former name.
  const stored = Object.keys(found.ids).length
    ? underCurrentNames(group, found)
    : { ...found, ...upgradedMatch(group, found.copy) };
  if (!held?.unstored) return stored;
  const ours = underCurrentNames(group, held);
  if (ours.copy.players.length !== stored.copy.players.length) return ours;
  const [copy, ids] = [reconcile(ours.copy, stored.copy), { ...stored.ids, ...ours.ids }];
  return { ...ours, copy, ids, unsent: ours.unsent || stored.unsent };
}

/** Applies `change` to the freshest of everything, and gives every newly seated name an id. */
export function worked(
  phone: Phone,
  uid: string,
  ids: string[],
  stored: Group | undefined,
  found: StoredMatch[],
  change?: (batch: Batch) => void,
): Outcome {
  const shelf = phone.shelf(uid);
  const group = stored ? joinedGroup(phone, stored) : (phone.groups.get(uid) as Group);
  const before = new Map<string, StoredMatch>();
  for (const held of ids.flatMap((id) => shelf.get(id) ?? []))
    before.set(held.copy.id, underCurrentNames(group, held));
  for (const match of found)
    before.set(match.copy.id, joinedMatch(group, shelf.get(match.copy.id), match));
  const batch = { group, matches: new Map(before) };
  change?.(batch);
  const changed: Changed[] = [];
  for (const [id, match] of batch.matches) {
    const held = before.get(id);
    if (match === held && !lacksIds(held)) continue;
    const { copy, ids: known } = underCurrentNames(batch.group, match);
    const enrolled = enrol(batch.group, copy, known);
    batch.group = enrolled.group;
    const after = underCurrentNames(batch.group, { ...match, copy, ids: enrolled.ids });
    batch.matches.set(id, after);
    const was = held && underCurrentNames(batch.group, held).copy;
    if (!same(was, after.copy)) changed.push([was, after.copy]);
  }
  return { ...batch, changed, ids };
}

export function writesFor(
  outcome: Outcome,
  stored: Group | undefined,
  found: StoredMatch[],
): Writes {
  const { group, matches, ids } = outcome;
  const rows = new Map(found.map((match) => [match.copy.id, match]));
  const differs = ({ copy, ids, mark, unsent }: StoredMatch): boolean => {
    const row = rows.get(copy.id);
    return !row || !same([copy, ids, mark, unsent], [row.copy, row.ids, row.mark, row.unsent]);
  };
  return {
    ...(!same(group, stored) && { group }),
    put: [...matches.values()].filter(differs),
    remove: ids.filter((id) => rows.has(id) && !matches.has(id)),
  };
}
