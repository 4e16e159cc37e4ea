// The group export and the match file, read and written as the server does.
import { checkName } from "../rules/checks";
import { cleanName, findName } from "../rules/names";
import { located, refuse, refuseOver } from "../rules/problems";
import type { HouseRules } from "../rules/records";
import { FORMER_NAMES, GROUP_NAME_LENGTH, MATCHES_PER_IMPORT } from "../rules/values";
import { IDS_PER_GROUP, PLAYERS_PER_GROUP, SHORT_NAME_LENGTH } from "../rules/values";
import type { Copy, Edits } from "../ledger/copy";
import { type GroupValue, NEW_GROUP, playerWith, type Seated, withPeople } from "../ledger/group";
import { underCurrentNames } from "../ledger/group";
import type { Replica } from "../ledger/group-meeting";
import { peopleFrom, upgradedMatch } from "../ledger/group-upgrade";
import { same } from "../ledger/order";
import { type Alias, aliasOf, among, joinAliases, type Person } from "../ledger/people";
import { STANDARD } from "../rules/house";
import { type FiledCopy, readArchived, writeArchived } from "./history";
import { checkFormat, matchOf, readRules, writeMatch } from "./match-file";
import { parseJson } from "./json-text";
import { type Fields, filled, optional, readFlag, readList, readName } from "./values";
import { readId, readNames, readObject, readText, readWhole } from "./values";

export { catchUp, differs } from "./catch-up";
export type { FiledCopy } from "./history";

export interface FiledPlayer {
  name: string;
  short: string;
  former: string[];
}

export interface FiledGroup {
  name: string;
  /** False for a name that was made from the players'. */
  named: boolean;
  rules: HouseRules;
  players: FiledPlayer[];
}

/** A match file has no name, rules or players of a group. Each match goes through `catchUp`. */
export interface Archive extends Omit<FiledGroup, "rules"> {
  rules: HouseRules | null;
  matches: FiledCopy[];
}

const FORMAT = "kanasta-group/1";
const LISTS = ["matches", "deleted_matches"];
const FIELDS = ["format", "name", "rules", "players", "short_names", "history", ...LISTS];
const HISTORY = ["named", "former_names", "ids", "people", "aliases", "edits"];

/** The first release did not record whether a name was made from the players'. */
function looksChosen(name: string, players: string[]): boolean {
  const [parts, firstNames] = [name.split(", "), players.map((player) => player.split(" ")[0])];
  const automatic = parts.length <= 4 && parts.every((part) => firstNames.includes(part));
  return parts.length < 2 ? Boolean(name) : !automatic;
}

export const writeMatchFile = (copy: Copy): string =>
  `${JSON.stringify(writeMatch(matchOf(copy)), null, 2)}\n`;

/** One match on each line, oldest first. Matches of the same moment keep the order given. */
export function writeGroupFile({ group, matches }: Replica): string {
  const { name, named, rules, players, edits, aliases } = group;
  const names = players.map((player) => player.name);
  const byName = (field: "short" | "former" | "id"): Fields =>
    filled(Object.fromEntries(players.map((player) => [player.name, player[field]])));
  // Most players are one person, of whom the other fields say everything.
  const people = players.flatMap(({ ids, ...player }) => {
    const circle = among(group.people, { ids });
    return same(circle, [{ ...player, edits: {} }]) ? [] : circle.map(writePerson);
  });
  const history = {
    ...(named !== looksChosen(name, names) && { named }),
    ...filled({ former_names: byName("former"), ids: byName("id"), people, aliases }),
    ...filled({ edits: filled({ name: edits.name, rules: edits.rules }) }),
  };
  const extras = filled({ short_names: byName("short"), history });
  const head = JSON.stringify({ format: FORMAT, name, rules, players: names, ...extras });
  const lists = LISTS.map((list, deleted) => {
    const lines = matches
      .filter(({ copy }) => Number(copy.deleted) === deleted)
      .sort((a, b) => Date.parse(a.copy.started) - Date.parse(b.copy.started))
      .map((match) => `\n${JSON.stringify(writeSeated(group, match))}`);
    return `,\n"${list}":[${lines.join()}]`;
  });
  return `${head.slice(0, -1)}${lists.join("")}}\n`;
}

const writePerson = ({ id, name, short, former, edits }: Person): Fields =>
  filled({ id, name, short, former, edits: filled({ name: edits.name, short: edits.short }) });

function writeSeated(group: GroupValue, seated: Seated): Fields {
  const { copy, ids } = underCurrentNames(group, seated);
  const document = writeArchived(copy);
  const others = Object.values(ids).filter((id) => (playerWith(group, id)?.id ?? id) !== id);
  if (!others.length) return document;
  return { ...document, history: { ...(document.history as Fields), seated_as: others.sort() } };
}

/** Reads a group export or one match file, and refuses it unless all of it is sound. */
export function readGroupFile(bytes: Uint8Array): Replica<FiledCopy> {
  let fields = readObject(parseJson(bytes));
  const alone = fields.format !== FORMAT && !("matches" in fields);
  const lone = alone ? [readMatch(fields, false)] : undefined;
  if (alone) fields = {};
  checkFormat("format" in readObject(fields, FIELDS) ? fields.format : FORMAT, FORMAT);
  const name = optional(fields, "name", shortText(GROUP_NAME_LENGTH, "long_group_name")) ?? "";
  const names = optional(fields, "players", readPlayers) ?? [];
  const history = optional(fields, "history", (by) => readObject(by, HISTORY)) ?? {};
  const byPlayer = <T>(from: Fields, field: string, read: (value: unknown) => T) =>
    optional(from, field, (given) => {
      const entries = Object.entries(readObject(given)).map(([by, one]) => [readName(by), one]);
      const known = readObject(Object.fromEntries(entries), names);
      return new Map(Object.entries(known).map(([player, value]) => [player, read(value)]));
    });
  const short = byPlayer(fields, "short_names", readShort);
  const former = byPlayer(history, "former_names", readPlayers);
  const ids = byPlayer(history, "ids", readId);
  const rules = optional(fields, "rules", readRules);
  const details: GroupValue = {
    ...NEW_GROUP,
    name,
    named: optional(history, "named", readFlag) ?? looksChosen(name, names),
    rules: rules ?? STANDARD,
    edits: readEdits(history, ["name", "rules"]),
  };
  const unusual = optional(history, "people", (all) => readFew(all).map(readPerson)) ?? [];
  const aliases = optional(history, "aliases", (all) => readFew(all).map(readAlias)) ?? [];
  const filed = lone ?? readMatches(fields);
  const listed = [...new Set(names)].map((name) => ({
    name,
    short: short?.get(name) ?? "",
    former: former?.get(name) ?? [],
  }));
  const plain = peopleFrom(
    listed,
    filed.map(([copy]) => copy),
  ).map((person) => ({
    ...person,
    id: ids?.get(person.name) ?? person.id,
  }));
  for (const people of [plain, unusual])
    people.forEach(({ id }, at) => {
      if (people.findIndex((one) => one.id === id) < at) refuse("bad_id", "same_id", { id });
    });
  const told = new Map([...plain, ...unusual].map((person) => [person.id, person]));
  const sound = aliases.filter((alias) => alias.ids.every((id) => told.has(id)));
  const group = withPeople(details, [...told.values()], joinAliases(sound));
  const asListed = withPeople(details, plain);
  const matches = filed.map(([filedCopy, seatedAs]) => {
    const { copy, ids } = upgradedMatch(asListed, filedCopy);
    const seat = (id: string): string =>
      seatedAs.find((other) => playerWith(group, id)?.ids.includes(other)) ?? id;
    const entries = Object.entries(ids).map(([name, id]) => [name, seat(id)] as const);
    return underCurrentNames(group, { copy, ids: Object.fromEntries(entries) });
  });
  return { group, matches, nameOnly: !ids?.size, ruleless: !rules };
}

/** @deprecated */
export function writeGroup(group: FiledGroup, copies: Copy[]): string {
  const value = withPeople(
    { ...NEW_GROUP, ...group, players: [] },
    peopleFrom(group.players, copies),
  );
  const text = writeGroupFile({ group: value, matches: copies.map((copy) => ({ copy, ids: {} })) });
  return text.replace(/,?"ids":\{[^}]*\}/, "");
}

/** @deprecated */
export function readArchive(bytes: Uint8Array): Archive {
  const { group, matches, ruleless } = readGroupFile(bytes);
  return {
    ...group,
    rules: ruleless ? null : group.rules,
    matches: matches.map(({ copy }) => copy),
  };
}

function readFew(value: unknown): unknown[] {
  const items = readList(value);
  refuseOver(IDS_PER_GROUP, items.length, "crowded_file");
  return items;
}

const readCount = (value: unknown): number => readWhole(value, 0, 2 ** 31);

const readEdits = (fields: Fields, details: string[]): Edits =>
  optional(fields, "edits", (given) => {
    const counts = Object.entries(readObject(given, details));
    return filled(Object.fromEntries(counts.map(([of, count]) => [of, readCount(count)]))) as Edits;
  }) ?? {};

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
  const fields = readObject(value, ["ids", "edits"]);
  const [a, b, ...more] = readList(fields.ids).map(readId);
  if (!b || more.length) refuse("bad_players", "choose_two");
  return aliasOf(a, b, readCount(fields.edits));
}

/** With the ids under which its players were seated, where those do not stand for them. */
function readMatch(entry: unknown, deleted: boolean): [FiledCopy, string[]] {
  const fields = readObject(entry);
  const { seated_as, ...history } = optional(fields, "history", readObject) ?? {};
  const seatedAs = optional({ seated_as }, "seated_as", (ids) => readFew(ids).map(readId));
  return [readArchived({ ...fields, history }, deleted), seatedAs ?? []];
}

const shortText =
  (most: number, reason: string) =>
  (value: unknown): string => {
    const text = cleanName(readText(value, "bad_players"));
    refuseOver(most, [...text].length, reason);
    return text;
  };

const readShort = shortText(SHORT_NAME_LENGTH, "long_short_name");

function readPlayers(value: unknown): string[] {
  const names = readNames(value);
  refuseOver(PLAYERS_PER_GROUP, names.length, "too_many_players");
  for (const name of names) checkName(name);
  return names;
}

function readMatches(fields: Fields): [FiledCopy, string[]][] {
  const entries = LISTS.flatMap((list, deleted) =>
    (optional(fields, list, readList) ?? []).map((entry) => [entry, deleted > 0] as const),
  );
  refuseOver(MATCHES_PER_IMPORT, entries.length, "too_many_matches");
  const ids = new Set<unknown>();
  return entries.map(([entry, deleted], at) => {
    const id = (entry as Fields | null)?.id;
    const label = typeof id === "string" ? ` (${id.slice(0, 64)})` : "";
    return located({ match: `${at + 1}${label}` }, () => {
      const match = readMatch(entry, deleted);
      if (id && ids.has(id)) refuse("bad_id", "same_id", { id: match[0].id });
      ids.add(id);
      return match;
    });
  });
}

/**
 * The group's players with the file's among them, and its matches under the group's names.
 * A player whom either side has renamed stays one player.
 */
export function meetPlayers(ours: FiledPlayer[], archive: Archive): [FiledPlayer[], FiledCopy[]] {
  const players = ours.map((player) => ({ ...player }));
  const current = (name: string): FiledPlayer | undefined =>
    players.find((player) => player.name === name) ?? players[findName(name, players.map(nameOf))];
  const find = (name: string): FiledPlayer | undefined =>
    current(name) ?? players.find(({ former }) => findName(name, former) >= 0);
  const add = (name: string, short = ""): FiledPlayer =>
    current(name) ?? players[players.push({ name, short, former: [] }) - 1];

  // A name that the file gives to one player and used to give to another is a new person's.
  const formerly = archive.players.flatMap(({ former }) => former);
  const met = archive.players.map(({ name }) => (formerly.includes(name) ? current : find)(name));
  const unclaimed = (player?: FiledPlayer): unknown => player && !met.includes(player);
  archive.players.forEach(({ name, short, former }, at) => {
    met[at] ??= former.map(find).reverse().find(unclaimed) ?? add(name, short);
  });
  archive.players.forEach(({ name, former }, at) => {
    const player = met[at];
    if (player && former.length)
      player.former = [...new Set([...player.former, ...former, name])]
        .filter((other) => other !== player.name)
        .slice(-FORMER_NAMES);
  });

  const matches = archive.matches.map((copy) => {
    const seated = copy.players.map(current);
    copy.players.forEach((name, seat) => {
      const earlier = seated[seat] ? undefined : find(name);
      // Beside the player who once had it, a former name is somebody else's.
      seated[seat] ??= earlier && !seated.includes(earlier) ? earlier : add(name);
      if (seated.indexOf(seated[seat]) < seat)
        refuse("bad_players", "same_name", { name }, { match: copy.id });
    });
    const stints = copy.stints.map((stint) => ({
      ...stint,
      name: nameOf(find(stint.name) ?? add(stint.name)),
    }));
    return { ...copy, players: seated.map(nameOf), stints };
  });
  refuseOver(PLAYERS_PER_GROUP, players.length, "too_many_players");
  return [players, matches];
}

const nameOf = (player?: FiledPlayer): string => player?.name ?? "";
