// An export's players: their names, and under `history` their ids and all that merging them needs.
import { type Alias, joinAliases } from "../ledger/aliases";
import { type Edits, relabelled } from "../ledger/copy";
import { type GroupValue, playerId, playerWith, withPeople } from "../ledger/group";
import { compareIds, same } from "../ledger/order";
import { among, type Person } from "../ledger/people";
import { checkName } from "../rules/checks";
import { cleanName } from "../rules/names";
import { refuse, refuseOver } from "../rules/problems";
import { FORMER_NAMES, IDS_PER_GROUP, PLAYERS_PER_GROUP, SHORT_NAME_LENGTH } from "../rules/values";
import type { FiledCopy } from "./history-reader";
import { peopleFrom, seatedByName } from "./people-by-name";
import { type Fields, filled, optional, readId, readList, readName, readNames } from "./values";
import { few, readObject, readText, readWhole } from "./values";

/** A copy that seats names, and the ids under which its players sat, where not their standing ones. */
export type FiledMatch = [copy: FiledCopy, seatedAs: string[]];

export const byName = ({ players }: GroupValue, field: "short" | "former" | "id"): Fields =>
  filled(Object.fromEntries(players.map((player) => [player.name, player[field]])));

export function writePeople(group: GroupValue): Fields {
  // Most players are one person, of whom the other fields say everything.
  const people = group.players.flatMap(({ ids, ...player }) => {
    const circle = ids.flatMap((id) => among(group.people, { ids: [id] }));
    return same(circle, [{ ...player, edits: {} }]) ? [] : circle.map(writePerson);
  });
  const [former_names, ids] = [byName(group, "former"), byName(group, "id")];
  return filled({ former_names, ids, people, aliases: group.aliases });
}

const writePerson = ({ id, name, short, former, edits }: Person): Fields =>
  filled({ id, name, short, former, edits: filled({ name: edits.name, short: edits.short }) });

/** `details` with the file's players, and its matches with their ids. Who has none is given one. */
export function readPeople(
  details: GroupValue,
  names: string[],
  fields: Fields,
  history: Fields,
  readMatches: () => FiledMatch[],
): { group: GroupValue; matches: FiledCopy[]; nameOnly: boolean } {
  const byPlayer = <T>(from: Fields, field: string, read: (value: unknown) => T) =>
    optional(from, field, (given) => {
      const entries = Object.entries(readObject(given)).map(([by, one]) => [readName(by), one]);
      const known = readObject(Object.fromEntries(entries), names);
      return new Map(Object.entries(known).map(([player, value]) => [player, read(value)]));
    });
  const short = byPlayer(fields, "short_names", readShort);
  const former = byPlayer(history, "former_names", readPlayers);
  const ids = byPlayer(history, "ids", readId);
  const unusual = optional(history, "people", (all) => readFew(all).map(readPerson)) ?? [];
  const aliases = optional(history, "aliases", (all) => readFew(all).map(readAlias)) ?? [];
  const filed = readMatches();
  const listed = [...new Set(names)].map((name) => ({
    name,
    short: short?.get(name) ?? "",
    former: former?.get(name) ?? [],
  }));
  const plain = peopleFrom(
    listed,
    filed.map(([copy]) => copy),
  ).map((person) => ({ ...person, id: ids?.get(person.name) ?? person.id }));
  checkIdsDiffer(plain);
  checkIdsDiffer(unusual);
  const told = new Map([...plain, ...unusual].map((person) => [person.id, person]));
  const sound = aliases.filter((alias) => alias.ids.every((id) => told.has(id)));
  const group = withPeople(details, [...told.values()], joinAliases(sound));
  const asListed = withPeople(details, plain);
  const matches = identified(filed.map((match) => withIds(group, asListed, match)));
  return { group, matches, nameOnly: !ids?.size };
}

/**
 * A match with no id goes by its content without the note, so that a note may be added later. The
 * note counts where it alone tells two of a file's matches apart.
 */
function identified(matches: FiledCopy[]): FiledCopy[] {
  const taken = new Set(matches.map(({ id }) => id));
  return [...new Map(matches.map((copy) => [copy.id, copy])).values()].map((copy) => {
    if (!copy.noteless || taken.has(copy.noteless)) return copy;
    taken.add(copy.noteless);
    return { ...copy, id: copy.noteless, noted: copy.id };
  });
}

function checkIdsDiffer(people: Person[]): void {
  const seen = new Set<string>();
  for (const { id } of people) {
    if (seen.has(id)) refuse("bad_id", "same_id", { id });
    seen.add(id);
  }
}

/** `asListed` has the players by the names that the file's matches use. */
function withIds(
  group: GroupValue,
  asListed: GroupValue,
  [named, seatedAs]: FiledMatch,
): FiledCopy {
  const copy = seatedByName(asListed, named);
  // Two spellings of one listed name, or two names that the file itself has merged.
  const players = copy.seated.map((id) => playerId(group, id));
  const twice = players.findIndex(
    (player, seat) => named.seated[players.indexOf(player)] !== named.seated[seat],
  );
  if (twice >= 0)
    refuse("bad_players", "same_name", { name: named.seated[twice] }, { match: copy.id });
  return relabelled(
    copy,
    (id) => seatedAs.find((other) => playerWith(group, id)?.ids.includes(other)) ?? id,
  );
}

export const readFew = (value: unknown): unknown[] => few(value, IDS_PER_GROUP, "crowded_file");

const readCount = (value: unknown): number => readWhole(value, 0, 2 ** 31);

export const readEdits = (fields: Fields, details: string[]): Edits =>
  optional(fields, "edits", (given) => {
    const counts = Object.entries(readObject(given, details));
    return filled(Object.fromEntries(counts.map(([of, count]) => [of, readCount(count)]))) as Edits;
  }) ?? {};

export const shortText =
  (most: number, reason: string) =>
  (value: unknown): string => {
    const text = cleanName(readText(value, "bad_players"));
    refuseOver(most, [...text].length, reason);
    return text;
  };

const readShort = shortText(SHORT_NAME_LENGTH, "long_short_name");

export function readPlayers(value: unknown): string[] {
  const names = readNames(value);
  refuseOver(PLAYERS_PER_GROUP, names.length, "too_many_players");
  for (const name of names) checkName(name);
  return names;
}

function readPerson(value: unknown): Person {
  const fields = readObject(value, ["id", "name", "short", "former", "edits"]);
  return {
    id: readId(fields.id),
    name: readPlayers([fields.name])[0],
    short: optional(fields, "short", readShort) ?? "",
    former: optional(fields, "former", readPlayers)?.slice(-FORMER_NAMES) ?? [],
    edits: readEdits(fields, ["name", "short"]),
  };
}

function readAlias(value: unknown): Alias {
  const fields = readObject(value, ["ids", "edits", "despite"]);
  const [a, b, ...more] = readList(fields.ids).map(readId);
  if (!b || more.length) refuse("bad_players", "choose_two");
  const despite = optional(fields, "despite", (ids) => readFew(ids).map(readId));
  return { ids: [a, b].sort(compareIds), edits: readCount(fields.edits), ...filled({ despite }) };
}
