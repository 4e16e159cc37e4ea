// The group export and the match file, read and written as the server does.
import { checkName } from "../rules/checks";
import { findName } from "../rules/names";
import { located, refuse, refuseOver } from "../rules/problems";
import type { HouseRules } from "../rules/records";
import { FORMER_NAMES, GROUP_NAME_LENGTH, MATCHES_PER_IMPORT } from "../rules/values";
import { PLAYERS_PER_GROUP, SHORT_NAME_LENGTH } from "../rules/values";
import type { Copy } from "../ledger/copy";
import { type FiledCopy, readArchived, writeArchived } from "./history";
import { checkFormat, matchOf, readRules, writeMatch } from "./match-file";
import { parseJson } from "./json-text";
import { type Fields, filled, optional, readFlag, readList, readName } from "./values";
import { readNames, readObject } from "./values";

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

/** The first release did not record whether a name was made from the players'. */
function looksChosen(name: string, players: string[]): boolean {
  const [parts, firstNames] = [name.split(", "), players.map((player) => player.split(" ")[0])];
  const automatic = parts.length <= 4 && parts.every((part) => firstNames.includes(part));
  return parts.length < 2 ? Boolean(name) : !automatic;
}

export const writeMatchFile = (copy: Copy): string =>
  `${JSON.stringify(writeMatch(matchOf(copy)), null, 2)}\n`;

/** One match on each line, oldest first. Matches of the same moment keep the order given. */
export function writeGroup({ name, named, rules, players }: FiledGroup, copies: Copy[]): string {
  const names = players.map((player) => player.name);
  const byName = (field: keyof FiledPlayer): Fields =>
    filled(Object.fromEntries(players.map((player) => [player.name, player[field]])));
  const history = {
    ...(named !== looksChosen(name, names) && { named }),
    ...filled({ former_names: byName("former") }),
  };
  const extras = filled({ short_names: byName("short"), history });
  const head = JSON.stringify({ format: FORMAT, name, rules, players: names, ...extras });
  const lists = LISTS.map((list, deleted) => {
    const lines = copies
      .filter((copy) => Number(copy.deleted) === deleted)
      .sort((a, b) => Date.parse(a.started) - Date.parse(b.started))
      .map((copy) => `\n${JSON.stringify(writeArchived(copy))}`);
    return `,\n"${list}":[${lines.join()}]`;
  });
  return `${head.slice(0, -1)}${lists.join("")}}\n`;
}

/** Reads a group export or one match file, and refuses it unless all of it is sound. */
export function readArchive(bytes: Uint8Array): Archive {
  const fields = readObject(parseJson(bytes));
  if (fields.format !== FORMAT && !("matches" in fields)) {
    const matches = [readArchived(fields, false)];
    return { name: "", named: false, rules: null, players: [], matches };
  }
  checkFormat("format" in readObject(fields, FIELDS) ? fields.format : FORMAT, FORMAT);
  const name = optional(fields, "name", shortText(GROUP_NAME_LENGTH, "long_group_name")) ?? "";
  const names = optional(fields, "players", readPlayers) ?? [];
  const history = optional(fields, "history", (by) => readObject(by, ["named", "former_names"]));
  const byPlayer = <T>(from: Fields, field: string, read: (value: unknown) => T) =>
    optional(from, field, (given) => {
      const entries = Object.entries(readObject(given, names));
      return new Map(entries.map(([player, value]) => [player, read(value)]));
    });
  const short = byPlayer(fields, "short_names", shortText(SHORT_NAME_LENGTH, "long_short_name"));
  const former = byPlayer(history ?? {}, "former_names", readPlayers);
  return {
    name,
    named: optional(history ?? {}, "named", readFlag) ?? looksChosen(name, names),
    rules: optional(fields, "rules", readRules),
    players: names.map((name) => ({
      name,
      short: short?.get(name) ?? "",
      former: former?.get(name) ?? [],
    })),
    matches: readMatches(fields),
  };
}

const shortText =
  (most: number, reason: string) =>
  (value: unknown): string => {
    const text = readName(value);
    refuseOver(most, [...text].length, reason);
    return text;
  };

function readPlayers(value: unknown): string[] {
  const names = readNames(value);
  refuseOver(PLAYERS_PER_GROUP, names.length, "too_many_players");
  for (const name of names) checkName(name);
  return names;
}

function readMatches(fields: Fields): FiledCopy[] {
  const entries = LISTS.flatMap((list, deleted) =>
    (optional(fields, list, readList) ?? []).map((entry) => [entry, deleted > 0] as const),
  );
  refuseOver(MATCHES_PER_IMPORT, entries.length, "too_many_matches");
  const ids = new Set<unknown>();
  return entries.map(([entry, deleted], at) => {
    const id = (entry as Fields | null)?.id;
    const label = typeof id === "string" ? ` (${id.slice(0, 64)})` : "";
    return located({ match: `${at + 1}${label}` }, () => {
      const copy = readArchived(entry, deleted);
      if (id && ids.has(id)) refuse("bad_id", "same_id", { id: copy.id });
      ids.add(id);
      return copy;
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
