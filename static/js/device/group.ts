// The open group's players and details.
import { type Copy, newCopy, peopleIn, type Unseated } from "../ledger/copy";
import { enrol, type Entrant } from "../ledger/enrolling";
import {
  type GroupValue,
  playerId,
  suspendedIn,
  type TypedNames,
  withMerged,
  withName,
  withNames,
  withRules,
} from "../ledger/group";
import { memoize } from "../ledger/memoize";
import type { HouseRules } from "../rules/records";
import {
  changeGroupAndMatches,
  editGroup,
  latestMatches,
  storedMatches,
  wholeGroup,
} from "./store";
import { openGroup, phone } from "./phone";

const peopleInAll = memoize((copies: Copy[]) => [...new Set(copies.flatMap(peopleIn))]);

/** Standing ids. Those who played last come first, and whoever is in no match is left out. */
export function knownPlayers(): string[] {
  const group = openGroup();
  const playing = peopleInAll(latestMatches()).map((id) => playerId(group, id));
  const awaited = phone.complete ? [] : group.players.map(({ id }) => id);
  return [...new Set([...playing, ...awaited])];
}

/** One write for the matches and their newcomers. A match that is held already stays as it is. */
export function beginMatches(tables: [match: Unseated, entrants: Entrant[]][]): Promise<void> {
  const ids = tables.map(([{ id }]) => id);
  return changeGroupAndMatches(ids, (known, held) => {
    let group = known;
    const matches: Copy[] = [];
    for (const [match, entrants] of tables.filter(([{ id }]) => !held.has(id))) {
      const enrolled = enrol(group, entrants);
      group = enrolled.group;
      matches.push(newCopy({ ...match, seated: enrolled.people }));
    }
    return { group, matches };
  });
}

/** `people` are the entrants' ids, and `group` has them all. */
export type Reseating = (group: GroupValue, copy: Copy, people: string[]) => Copy;

/** One write for a change to a match's seats and any newcomers that it brings. */
export const changeSeats = (id: string, entrants: Entrant[], edit: Reseating): Promise<void> =>
  changeGroupAndMatches([id], (known, held) => {
    const { group, people } = enrol(known, entrants);
    return { group, matches: [...held.values()].map((copy) => edit(group, copy, people)) };
  });

export async function renamePlayers(typed: TypedNames): Promise<void> {
  const whole = await wholeGroup();
  await editGroup((group) => withNames(group, typed, whole ? storedMatches() : undefined));
}

export async function mergePlayers(absorbed: string, kept: string): Promise<void> {
  await wholeGroup();
  await editGroup((group) => withMerged(group, absorbed, kept, storedMatches()));
}

export const setGroupName = (typed: string): Promise<void> =>
  editGroup((group) => withName(group, typed));

export const setHouseRules = (rules: HouseRules): Promise<void> =>
  editGroup((group) => withRules(group, rules));

/** Pairs who were merged on some phone, and are still two because they share a match. */
export const suspendedMerges = (): string[][] => (phone.group ? suspendedIn(phone.group) : []);
