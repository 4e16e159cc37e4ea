// Who is who. A person is an id whose details merge, and a player is the people that aliases join.
// scorekeeper/ledger/people.py does the same.
import { groupBy } from "../rules/lists";
import { NameIndex, numbered } from "../rules/names";
import { FORMER_NAMES } from "../rules/values";
import { type Alias, unionFind } from "./aliases";
import { type Edits, editsOf, newId } from "./copy";
import { compareIds, compareTexts, higher, same } from "./order";

export interface Person {
  id: string;
  name: string;
  short: string;
  former: string[];
  edits: Edits;
}

/** The smallest of `ids` stands for them all. No other player of the group has the `name`. */
export interface Player {
  id: string;
  ids: string[];
  name: string;
  short: string;
  former: string[];
}

export type Detail = "name" | "short";
export const DETAILS: Detail[] = ["name", "short"];

export const newPerson = (name: string, short = "", former: string[] = []): Person => ({
  id: newId().slice(0, 17),
  name,
  short,
  former,
  edits: {},
});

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

/** As it was given, without the suffix that tells two players of one name apart. */
export const givenDetail = (people: Person[], player: Player, detail: Detail): string =>
  leader(among(people, player), detail)[detail];

const formerNames = (names: string[], current: string): string[] =>
  [...new Set(names)].filter((name) => name !== current).slice(-FORMER_NAMES);

export const withFormerNames = (person: Person, names: string[]): Person => ({
  ...person,
  former: formerNames([...person.former, ...names], person.name),
});

/** In the order in which they joined. */
export function playersOf(people: Person[], aliases: Alias[]): Player[] {
  const { sets } = unionFind(people, aliases);
  const circles = groupBy(people, ({ id }) => sets.get(id));
  const players = [...circles.values()].map((circle) => {
    const ids = circle.sort((a, b) => compareIds(a.id, b.id)).map(({ id }) => id);
    const { name } = leader(circle, "name");
    const { short } = leader(circle, "short");
    return { id: ids[0], ids, name, short, former: circle.flatMap(namesOf) };
  });
  const suffixed = suffixedNames(players);
  return players.map((player) => {
    const name = suffixed.get(player) ?? player.name;
    return { ...player, name, former: formerNames(player.former, name) };
  });
}

/** Of players with one name, all but the smallest id get a number after it. */
function suffixedNames(players: Player[]): Map<Player, string> {
  const taken = new NameIndex<Player>();
  const namesakes: Player[] = [];
  for (const player of [...players].sort((a, b) => compareIds(a.id, b.id))) {
    if (taken.find(player.name)) namesakes.push(player);
    else taken.add(player.name, player);
  }
  const suffixed = new Map<Player, string>();
  for (const player of namesakes) {
    const name = numbered(player.name, (wanted) => Boolean(taken.find(wanted)));
    taken.add(name, player);
    suffixed.set(player, name);
  }
  return suffixed;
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
  const changed = withFormerNames({ ...bearer, [detail]: value, edits }, [bearer.name]);
  return people.map((person) => (person === bearer ? changed : person));
}

/** One person for each id, in the order in which they first come. */
export function joinPeople(people: Person[]): Person[] {
  const joined = new Map<string, Person>();
  for (const person of people) {
    const earlier = joined.get(person.id);
    joined.set(person.id, earlier ? joinPerson(earlier, person) : person);
  }
  return [...joined.values()];
}

/** The higher count stands, and a tie goes to the higher text. What nobody has edited stays `a`'s. */
function joinPerson(a: Person, b: Person): Person {
  if (same(a, b)) return a;
  const joined = { ...a, edits: { ...a.edits } };
  for (const detail of DETAILS) {
    const [ours, theirs] = [editsOf(a, detail), editsOf(b, detail)];
    if (theirs > ours) {
      joined[detail] = b[detail];
      joined.edits[detail] = theirs;
    } else if (theirs === ours && ours > 0) joined[detail] = higher(a[detail], b[detail]);
  }
  return { ...joined, former: joinFormerNames(a, b, joined.name) };
}

/** No name is forgotten. A list that has them all keeps its order, unless both have, in two orders. */
function joinFormerNames(a: Person, b: Person, current: string): string[] {
  const all = formerNames([...namesOf(a), ...namesOf(b)].sort(compareTexts), current);
  const [whole, alsoWhole] = [a.former, b.former].filter((list) => same([...list].sort(), all));
  return whole && (!alsoWhole || same(whole, alsoWhole)) ? whole : all;
}
