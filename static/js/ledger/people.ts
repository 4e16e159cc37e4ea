// Who is who. A person is an id whose details merge, and a player is the people that aliases join.
// scorekeeper/ledger/people.py does the same.
import { NameIndex } from "../rules/names";
import { FORMER_NAMES, LONGEST_NAME } from "../rules/values";
import { type Edits, editsOf, newId } from "./copy";
import { compareIds, compareTexts, higher, same } from "./order";

export interface Person {
  id: string;
  name: string;
  short: string;
  former: string[];
  edits: Edits;
}

/** Two ids of one player, the smaller first. An odd count is in force, and an even one suspended. */
export interface Alias {
  ids: string[];
  edits: number;
}

/** An alias's first count. Where a match speaks against several, the highest is suspended. */
export const [BY_SEAT, BY_NAME, BY_MERGING] = [1, 3, 5];

/** The smallest of `ids` stands for them all. No other player of the group has the `name`. */
export interface Player {
  id: string;
  ids: string[];
  name: string;
  short: string;
  former: string[];
}

export type Detail = "name" | "short";

export const newPerson = (name: string, short = "", former: string[] = []): Person => ({
  id: newId().slice(0, 17),
  name,
  short,
  former,
  edits: {},
});

export const aliasOf = (a: string, b: string, edits: number): Alias => ({
  ids: [a, b].sort(compareIds),
  edits,
});

export const inForce = ({ edits }: Alias): boolean => edits % 2 === 1;

export const byId = (players: Player[]): Map<string, Player> =>
  new Map(players.flatMap((player) => player.ids.map((id) => [id, player] as const)));

/**
 * Union-find: each id's set, and the aliases that were left out because they would have put two
 * ids of one of the `tables` in a set.
 */
export function linked(
  people: Person[],
  aliases: Alias[],
  tables: string[][] = [],
): [Map<string, Set<string>>, Alias[]] {
  const sets = new Map(people.map(({ id }) => [id, new Set([id])]));
  const blocked = aliases.filter(inForce).filter(({ ids }) => {
    const [a, b] = ids.map((id) => sets.get(id));
    if (!a || !b || a === b) return false;
    if (tables.some((table) => [a, b].every((set) => table.some((id) => set.has(id))))) return true;
    for (const id of b) sets.set(id, a.add(id));
    return false;
  });
  return [sets, blocked];
}

/** Whose detail stands: the most edited, then one that is not empty, then the smallest id. */
export const leader = (people: Person[], detail: Detail): Person =>
  [...people].sort(
    (a, b) =>
      editsOf(b, detail) - editsOf(a, detail) ||
      Number(!a[detail]) - Number(!b[detail]) ||
      compareIds(a.id, b.id),
  )[0];

export const among = (people: Person[], { ids }: Pick<Player, "ids">): Person[] =>
  people.filter(({ id }) => ids.includes(id));

const formerNames = (names: string[], current: string): string[] =>
  [...new Set(names)].filter((name) => name !== current).slice(-FORMER_NAMES);

export const remembering = (person: Person, names: string[]): Person => ({
  ...person,
  former: formerNames([...person.former, ...names], person.name),
});

/** In the order in which they joined. Of those with one name, all but the smallest id get a suffix. */
export function playersOf(people: Person[], aliases: Alias[]): Player[] {
  const [sets] = linked(people, aliases);
  const circles = new Map<unknown, Person[]>();
  for (const person of people) {
    const set = sets.get(person.id);
    circles.set(set, [...(circles.get(set) ?? []), person]);
  }
  const players = [...circles.values()].map((circle) => {
    const ids = circle.sort((a, b) => compareIds(a.id, b.id)).map(({ id }) => id);
    const [{ name }, { short }] = [leader(circle, "name"), leader(circle, "short")];
    return { id: ids[0], ids, name, short, former: circle.flatMap(namesOf) };
  });
  const taken = new NameIndex<Player>();
  const claim = (name: string, player: Player): boolean =>
    !taken.find(name) && Boolean(taken.add((player.name = name), player));
  const namesakes = [...players]
    .sort((a, b) => compareIds(a.id, b.id))
    .filter((player) => !claim(player.name, player));
  for (const player of namesakes) {
    const stem = [...player.name].slice(0, LONGEST_NAME - 7).join("");
    for (let number = 2; !claim(`${stem.trimEnd()} (${number})`, player);) number++;
  }
  return players.map((player) => ({ ...player, former: formerNames(player.former, player.name) }));
}

export const namesOf = ({ former, name }: Person | Player): string[] => [...former, name];

/** Gives a player's detail a value, by an edit that outranks those of all their ids. */
export function withDetail(
  people: Person[],
  player: Pick<Player, "ids">,
  detail: Detail,
  value: string,
): Person[] {
  const circle = among(people, player);
  const leading = leader(circle, detail);
  // A value that leads only by its id would lose to the first phone that settles on the other.
  const disputed =
    !editsOf(leading, detail) && circle.some((one) => one[detail] && one[detail] !== value);
  if (leading[detail] === value && !disputed) return people;
  const bearer = circle.find((person) => person[detail] === value) ?? leading;
  const edits = { ...bearer.edits, [detail]: editsOf(leading, detail) + 1 };
  const changed = remembering({ ...bearer, [detail]: value, edits }, [bearer.name]);
  return people.map((person) => (person === bearer ? changed : person));
}

function joinBy<T>(items: T[], keyOf: (item: T) => string, join: (a: T, b: T) => T): T[] {
  const joined = new Map<string, T>();
  for (const item of items) {
    const other = joined.get(keyOf(item));
    joined.set(keyOf(item), other ? join(other, item) : item);
  }
  return [...joined.values()];
}

export const joinAliases = (aliases: Alias[]): Alias[] =>
  joinBy(
    aliases,
    ({ ids }) => ids.join(" "),
    (a, b) => (b.edits > a.edits ? b : a),
  ).sort((a, b) => compareIds(a.ids[0], b.ids[0]) || compareIds(a.ids[1], b.ids[1]));

/**
 * The higher count stands, and a tie goes to the higher text. What nobody has edited stays as it
 * comes first. No name is forgotten.
 */
export const joinPeople = (people: Person[]): Person[] =>
  joinBy(
    people,
    ({ id }) => id,
    (a, b) => {
      if (same(a, b)) return a;
      const joined = { ...a, edits: { ...a.edits } };
      for (const detail of ["name", "short"] as const) {
        const lead = editsOf(a, detail) - editsOf(b, detail);
        if (lead < 0) joined.edits[detail] = b.edits[detail];
        const tied = !lead && editsOf(a, detail);
        joined[detail] = tied ? higher(a[detail], b[detail]) : (lead < 0 ? b : a)[detail];
      }
      const names = formerNames([...namesOf(a), ...namesOf(b)].sort(compareTexts), joined.name);
      // A list that has them all keeps its order, unless both have.
      const whole = [a.former, b.former].filter((list) => same([...list].sort(), names));
      return {
        ...joined,
        former: whole[0] && same(whole[0], whole[1] ?? whole[0]) ? whole[0] : names,
      };
    },
  );
