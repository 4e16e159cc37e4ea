// Giving ids to a group that has had only names: what an earlier release stored, or a plain file.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { cleanName, NameIndex, storedName } from "../rules/names";
import type { Copy } from "./copy";
import { type GroupValue, namesIn, respelt, type Seated, underCurrentNames } from "./group";
import { remembering as memoised } from "./order";
import { newPerson, type Person, type Player, playersOf } from "./people";

type NamedPlayer = Pick<Player, "name" | "short" | "former">;

/** Finds people by their names, and then by their former ones. */
class Roster {
  private readonly current = new NameIndex<string>();
  private readonly former = new NameIndex<string>();

  constructor(people: (Person | Player)[]) {
    for (const person of people) this.add(person);
  }

  add({ id, name, former }: Person | Player): void {
    this.current.add(name, id);
    for (const old of former) this.former.add(old, id);
  }

  /** Beside the player who once had it, a former name is somebody else's. */
  table(names: string[]): (string | undefined)[] {
    const ids = names.map((name) => this.current.find(name));
    names.forEach(
      (name, at) => (ids[at] ??= this.former.all(name).find((id) => !ids.includes(id))),
    );
    return ids;
  }
}

const rosterOf = memoised((players: Player[]) => new Roster(players));

/** Gives ids to players who have had only names, and to whomever else the copies seat. */
export function peopleFrom(players: NamedPlayer[], copies: Copy[]): Person[] {
  const people = players.map(({ name, short, former }) =>
    newPerson(storedName(name), cleanName(short), former.map(storedName)),
  );
  const roster = new Roster(people);
  for (const names of new Map(copies.map(namesIn).map((all) => [all.join("\n"), all])).values())
    roster.table(names.map(storedName)).forEach((id, at) => {
      if (!id) roster.add(people[people.push(newPerson(storedName(names[at]))) - 1]);
    });
  // Of two with one name, the earlier keeps it.
  const ids = people.map(({ id }) => id).sort();
  return people.map((person, at) => ({ ...person, id: ids[at] }));
}

/**
 * A group as an earlier release stored it, with ids for everyone. Nothing counts as edited.
 * A server's group, which has an `id`, gets the ids that the server's own migration derives.
 */
export function upgraded<G extends Pick<GroupValue, "name" | "named" | "rules">>(
  group: G & { players: NamedPlayer[]; id?: number; uid?: string },
  copies: Copy[],
): G & GroupValue {
  if ("people" in group) return group as unknown as G & GroupValue;
  const named = peopleFrom(group.players, copies);
  const derived = (name: string): string => {
    // Elsewhere, a name that was passed on may still mean whoever had it first.
    const passedOn = named.some((other) => other.name !== name && other.former.includes(name));
    const seed = `${group.uid} ${name}${passedOn ? "\n" : ""}`;
    return bytesToHex(sha256(utf8ToBytes(seed))).slice(0, 12);
  };
  const people = named.map((person) =>
    group.id ? { ...person, id: derived(person.name) } : person,
  );
  return { ...group, edits: {}, people, aliases: [], players: playersOf(people, []) };
}

/** One of the copies that `upgraded` or `peopleFrom` was given. */
export function upgradedMatch<C extends Copy>(group: GroupValue, stored: C): Seated<C> {
  const { copy } = respelt({ copy: stored, ids: {} }, storedName);
  const names = namesIn(copy);
  const ids = rosterOf(group.players).table(names);
  const entries = names.flatMap((name, at) => (ids[at] ? [[name, ids[at]] as const] : []));
  return underCurrentNames(group, { copy, ids: Object.fromEntries(entries) });
}
