// Giving ids to people who have had only names, as in a plain file. The copies that come in here
// still have names where the ids belong.
import { type Copy, peopleIn, relabelled } from "../ledger/copy";
import type { GroupValue } from "../ledger/group";
import { memoize } from "../ledger/memoize";
import { newPerson, type Person, type Player } from "../ledger/people";
import { cleanName, NameIndex, storedName } from "../rules/names";

export type NamedPlayer = Pick<Player, "name" | "short" | "former">;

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

  /** The ids of one match's people. Beside whoever once had it, a former name is somebody else's. */
  idsOf(names: string[]): (string | undefined)[] {
    const ids = names.map((name) => this.current.find(name));
    for (const [at, name] of names.entries())
      ids[at] ??= this.former.all(name).find((id) => !ids.includes(id));
    return ids;
  }
}

const rosterOf = memoize((players: Player[]) => new Roster(players));

const namesIn = (copy: Copy): string[] => [...new Set(peopleIn(copy).map(storedName))];

/** A person for each of these players, and for whomever else the copies seat. */
export function peopleFrom(players: NamedPlayer[], copies: Copy[]): Person[] {
  const people = players.map(({ name, short, former }) =>
    newPerson(storedName(name), cleanName(short), former.map(storedName)),
  );
  const roster = new Roster(people);
  const tables = new Map(copies.map(peopleIn).map((names) => [names.join("\n"), names]));
  for (const table of tables.values()) {
    const names = table.map(storedName);
    const found = roster.idsOf(names);
    for (const name of names.filter((_, at) => !found[at])) {
      const person = newPerson(name);
      people.push(person);
      roster.add(person);
    }
  }
  // Of two with one name the smaller id keeps it, and that should be the earlier.
  const ids = people.map(({ id }) => id).sort();
  return people.map((person, at) => ({ ...person, id: ids[at] }));
}

/** One of the copies that `peopleFrom` was given, with the ids that the group has for its names. */
export function seatedByName<C extends Copy>(group: GroupValue, copy: C): C {
  const names = namesIn(copy);
  const ids = rosterOf(group.players).idsOf(names);
  return relabelled(copy, (name) => ids[names.indexOf(storedName(name))] ?? name);
}
