// The group export and the match file, read and written as the server does.
import { type Copy, peopleIn, relabelled } from "../ledger/copy";
import { type GroupValue, nameIn, NEW_GROUP, playerId } from "../ledger/group";
import type { Replica } from "../ledger/meeting";
import { STANDARD } from "../rules/house";
import { located, refuse, refuseOver } from "../rules/problems";
import { GROUP_NAME_LENGTH, MATCHES_PER_IMPORT } from "../rules/values";
import { byName, type FiledMatch, readEdits, readFew, readPeople } from "./group-people";
import { readPlayers, shortText, writePeople } from "./group-people";
import { type FiledCopy, readFiled } from "./history-reader";
import { writeAlone, writeFiled } from "./history-writer";
import { parseJson } from "./json-text";
import { checkFormat, readRules } from "./match-file";
import { type Fields, filled, optional, readFlag, readId, readList, readObject } from "./values";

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

/** A file seats names. */
const byNames = (group: GroupValue, copy: Copy): Copy =>
  relabelled(copy, (id) => nameIn(group, id));

export const writeMatchFile = (group: GroupValue, copy: Copy): string =>
  `${JSON.stringify(writeAlone(byNames(group, copy)), null, 2)}\n`;

/** One match on each line, oldest first. Matches of the same moment keep the order given. */
export function writeGroupFile({ group, matches }: Replica): string {
  const { name, named, rules, edits } = group;
  const players = group.players.map((player) => player.name);
  const history = {
    ...(named !== looksChosen(name, players) && { named }),
    ...writePeople(group),
    ...filled({ edits: filled({ name: edits.name, rules: edits.rules }) }),
  };
  const extras = filled({ short_names: byName(group, "short"), history });
  const head = JSON.stringify({ format: FORMAT, name, rules, players, ...extras });
  const lists = LISTS.map((list) => {
    const lines = matches
      .filter(({ deleted }) => deleted === (list === "deleted_matches"))
      .sort((a, b) => Date.parse(a.started) - Date.parse(b.started))
      .map((match) => `\n${JSON.stringify(writeSeated(group, match))}`);
    return `,\n"${list}":[${lines.join()}]`;
  });
  return `${head.slice(0, -1)}${lists.join("")}}\n`;
}

function writeSeated(group: GroupValue, copy: Copy): Fields {
  const document = writeFiled(byNames(group, copy));
  const others = peopleIn(copy).filter((id) => playerId(group, id) !== id);
  if (!others.length) return document;
  return { ...document, history: { ...(document.history as Fields), seated_as: others.sort() } };
}

/** Reads a group export or one match file, and refuses it unless all of it is sound. */
export const readGroupFile = (bytes: Uint8Array): Replica<FiledCopy> =>
  readGroupFields(readObject(parseJson(bytes)));

export function readGroupFields(fields: Fields): Replica<FiledCopy> {
  if (fields.format !== FORMAT && !("matches" in fields))
    return {
      ...readPeople(NEW_GROUP, [], {}, {}, () => [readMatch(fields, false)]),
      ruleless: true,
    };
  checkFormat("format" in readObject(fields, FIELDS) ? fields.format : FORMAT, FORMAT);
  const name = optional(fields, "name", shortText(GROUP_NAME_LENGTH, "long_group_name")) ?? "";
  const names = optional(fields, "players", readPlayers) ?? [];
  const history = optional(fields, "history", (by) => readObject(by, HISTORY)) ?? {};
  const rules = optional(fields, "rules", readRules);
  const details: GroupValue = {
    ...NEW_GROUP,
    name,
    named: Boolean(name) && (optional(history, "named", readFlag) ?? looksChosen(name, names)),
    rules: rules ?? STANDARD,
    edits: readEdits(history, ["name", "rules"]),
  };
  const people = readPeople(details, names, fields, history, () => readMatches(fields));
  return { ...people, ruleless: !rules };
}

function readMatch(entry: unknown, deleted: boolean): FiledMatch {
  const fields = readObject(entry);
  const { seated_as, ...history } = optional(fields, "history", readObject) ?? {};
  const seatedAs = optional({ seated_as }, "seated_as", (ids) => readFew(ids).map(readId));
  return [readFiled({ ...fields, history }, deleted), seatedAs ?? []];
}

function readMatches(fields: Fields): FiledMatch[] {
  const entries = LISTS.flatMap((list) =>
    (optional(fields, list, readList) ?? []).map(
      (entry) => [entry, list === "deleted_matches"] as const,
    ),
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
