// An alias says that two ids are one player. Only this file knows what its number means.
import { compareIds } from "./order";

/** The smaller id comes first. `edits` begins at its origin's number, and is odd while in force. */
export interface Alias {
  ids: string[];
  edits: number;
  /** Matches that had been deleted or reseated at the merge, and may seat both. Never empty. */
  despite?: string[];
}

/** The ids of the matches that do not tell players apart. */
export const overlooked = (aliases: Alias[]): Set<string> =>
  new Set(aliases.flatMap(({ despite = [] }) => despite));

/** The two held one seat, or had one name, or were merged by a player. The surest is the lowest. */
const FIRST_COUNT = { seat: 1, name: 3, merge: 5 };

export const aliasOf = (a: string, b: string, origin: keyof typeof FIRST_COUNT): Alias => ({
  ids: [a, b].sort(compareIds),
  edits: FIRST_COUNT[origin],
});

export const inForce = ({ edits }: Alias): boolean => edits % 2 === 1;

/** Suspends one that is in force, and puts a suspended one in force again. */
export const toggled = (alias: Alias): Alias => ({ ...alias, edits: alias.edits + 1 });

export const surestFirst = (aliases: Alias[]): Alias[] =>
  [...aliases].sort((a, b) => a.edits - b.edits);

/** One for each two ids: the most edited. */
export function joinAliases(aliases: Alias[]): Alias[] {
  const latest = new Map<string, Alias>();
  for (const alias of aliases) {
    const key = alias.ids.join(" ");
    const other = latest.get(key);
    const standing = !other || alias.edits > other.edits ? alias : other;
    const despite = [...overlooked([alias, other ?? alias])].sort();
    latest.set(key, despite.length ? { ...standing, despite } : standing);
  }
  return [...latest.values()].sort(
    (a, b) => compareIds(a.ids[0], b.ids[0]) || compareIds(a.ids[1], b.ids[1]),
  );
}

interface Union {
  /** For each id, all that are one player with it. */
  sets: Map<string, Set<string>>;
  /** The aliases that were left out. */
  blocked: Alias[];
}

/** Follows the aliases in force, in order, but none that would join two ids of one of the `tables`. */
export function unionFind(
  people: { id: string }[],
  aliases: Alias[],
  tables: string[][] = [],
): Union {
  const sets = new Map(people.map(({ id }) => [id, new Set([id])]));
  const blocked: Alias[] = [];
  for (const alias of aliases.filter(inForce)) {
    const [a, b] = alias.ids.map((id) => sets.get(id));
    if (!a || !b || a === b) continue;
    const seatsBoth = (table: string[]): boolean =>
      table.some((id) => a.has(id)) && table.some((id) => b.has(id));
    if (tables.some(seatsBoth)) blocked.push(alias);
    else for (const id of b) sets.set(id, a.add(id));
  }
  return { sets, blocked };
}
