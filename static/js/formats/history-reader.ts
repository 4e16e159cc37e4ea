// A match from a group export, as history-writer.ts wrote it or somebody edited it.
// The copies here seat names, as files do.
import { checkMatch, checkName } from "../rules/checks";
import { BOUNDS, STANDARD } from "../rules/house";
import { refuse, refuseOver } from "../rules/problems";
import { MOST_HERE } from "../rules/rota";
import { CORRECTIONS_PER_HAND, HANDS_PER_MATCH } from "../rules/values";
import {
  type Copy,
  type CopyHand,
  type Edits,
  newId,
  type Stint,
  type Version,
  withReplacements,
} from "../ledger/copy";
import { contentId } from "./content-id";
import { usualEdits, usualHandEdits } from "./history-writer";
import { type FileHand, readHand, readMatch, readRules, writeMatch } from "./match-file";
import { withSeatsToldApart } from "./two-seats";
import { few, type Fields, filled, optional, readFlag, readId, readName } from "./values";
import { readObject, readSeat, readTime, readTrump, readWhole } from "./values";
import { DETAILS, fitted } from "../ledger/merge";
import { HAND_DETAILS, MOST_TWINS } from "../ledger/join";
import { compareHands, compareStints } from "../ledger/order";
import { type Place, placeBetween } from "../ledger/places";
import { localNow } from "../ledger/time";

export interface FiledCopy extends Copy {
  /** The ids made up for hands that had none in the file. */
  unnamed?: string[];
  /** Where the match had no id: the one that its content gives without the note. */
  noteless?: string;
  /** Where it goes by `noteless`: the id that its content gives with the note. */
  noted?: string;
}

const FIELDS = [
  ...["abandoned", "next_dealer", "next_trump", "deleted_hands", "corrections"],
  ...["rematch", "turned", "stints", "edits", "hands", "deletion_saw", "sitting_out", "departed"],
  "same_player",
];
const STATES = ["live", "displaced", "deleted"] as const;
// Release 1.1 took counts and places up to half of this, and could then count on from there.
const LARGEST = 2 ** 32;

export function readFiled(document: unknown, deleted: boolean): FiledCopy {
  const fields = withSeatsToldApart(readObject(document));
  const history = optional(fields, "history", (by) => readObject(by, FIELDS)) ?? {};
  const { start, rules } = readEdits(history, {}, ["players", ...DETAILS]);
  if (!start || !rules) return readWithHistory(fields, history, deleted);
  // Release 1.1 merged a start and a target that were edited apart, even if they did not fit.
  const copy = readWithHistory(
    { ...fields, rules: { target: BOUNDS.target.high } },
    history,
    deleted,
  );
  return fitted({ ...copy, rules: optional(fields, "rules", readRules) ?? STANDARD });
}

function readWithHistory(fields: Fields, history: Fields, deleted: boolean): FiledCopy {
  const match = readMatch(fields);
  const { players, ...details } = match;
  const [listed, removed] = [[...match.hands], new Set<FileHand>()];
  optional(history, "deleted_hands", (value) => {
    for (const [position, hand] of readDeleted(value, players)) {
      listed.splice(position, 0, hand);
      removed.add(hand);
    }
  });
  refuseOver(HANDS_PER_MATCH, listed.length, "too_many_hands");
  if (removed.size) checkMatch({ ...match, hands: listed });
  const hands = readHands(listed, removed, history, players);
  const flag = (field: string): boolean => optional(history, field, readFlag) ?? false;
  const marks = { abandoned: flag("abandoned"), deleted };
  const stints = optional(history, "stints", (value) => readStints(value, players));
  const places = hands.filter((_, at) => !removed.has(listed[at])).map(({ place }) => place);
  const unnamed = hands.filter((_, at) => !listed[at].id).map(({ id }) => id);
  const edits = readEdits(history, usualEdits(marks), ["players", ...DETAILS]);
  const wasDeleted = deleted || edits.deleted > 0;
  const saw =
    wasDeleted && optional(history, "deletion_saw", (ids) => readIds(ids, HANDS_PER_MATCH));
  const [sitting_out, departed] = ["sitting_out", "departed"].map((field) =>
    optional(history, field, (names) => few(names, MOST_HERE, "crowded_file").map(readCheckedName)),
  );
  return {
    ...details,
    seated: optional(history, "same_player", (by) => readSame(by, players)) ?? players,
    ...marks,
    ...(saw && { deletion_saw: saw }),
    ...filled({ sitting_out, departed }),
    id: match.id ?? contentId(writeMatch(match)),
    started: match.started ?? localNow(),
    stints: stints?.length ? stints : stintsPlayed(match.hands, places, players),
    next_dealer: optional(history, "next_dealer", (name) => readSeat(name, players)),
    next_trump: optional(history, "next_trump", readTrump),
    rematch: optional(history, "rematch", readId),
    turned: flag("turned"),
    edits,
    hands: hands.sort(compareHands),
    ...(unnamed.length ? { unnamed } : {}),
    ...(!match.id && { noteless: contentId(writeMatch({ ...match, note: "" })) }),
  };
}

const readIds = (value: unknown, most: number, reason?: string): string[] =>
  [...new Set(few(value, most, reason).map(readId))].sort();

/** By seat, the name of its player. */
function readSame(value: unknown, players: string[]): string[] {
  const given = new Map(Object.entries(readObject(value, players)));
  return players.map(
    (label) => players[readSeat(given.has(label) ? given.get(label) : label, players)],
  );
}

function readCheckedName(value: unknown): string {
  const name = readName(value);
  checkName(name);
  return name;
}

const readCount = (value: unknown): number => readWhole(value, 0, LARGEST);

function readPlace(value: unknown): Place {
  const numbers = few(value, HANDS_PER_MATCH);
  return (numbers.length ? numbers : [null]).map((number) => readWhole(number, -LARGEST, LARGEST));
}

function readEdits(fields: Fields, usual: Edits, details: string[]): Edits {
  const edits = { ...usual };
  optional(fields, "edits", (given) => {
    for (const [detail, count] of Object.entries(readObject(given, details)))
      edits[detail] = readCount(count);
  });
  return filled(edits) as Edits;
}

const readDeleted = (value: unknown, players: string[]): [number, FileHand][] =>
  few(value, HANDS_PER_MATCH)
    .map((entry): [number, FileHand] => {
      const fields = readObject(entry, ["position", "hand"]);
      const hand = readHand(fields.hand, players);
      readId(hand.id);
      return [readWhole(fields.position, 0, HANDS_PER_MATCH - 1), hand];
    })
    .sort(([a], [b]) => a - b);

function readVersion(entry: unknown, index: number, players: string[]): Version {
  const fields = readObject(entry, ["at", "edits", "before"]);
  const { sides, dealer, trump } = readHand(fields.before, players);
  const at = optional(fields, "at", (time) => {
    const [clock, fraction, offset] = readTime(time, 1);
    const utc = new Date(clock + offset).toISOString().slice(0, 19) + fraction;
    readTime(`${utc}Z`, 1);
    return utc;
  });
  return { edits: optional(fields, "edits", readCount) ?? index, at, sides, dealer, trump };
}

function readHands(
  listed: FileHand[],
  removed: Set<FileHand>,
  history: Fields,
  players: string[],
): CopyHand[] {
  const ids = listed.flatMap(({ id }) => id ?? []);
  const [pasts, unusual] = ["corrections", "hands"].map(
    (field) => new Map(Object.entries(optional(history, field, (by) => readObject(by, ids)) ?? {})),
  );
  const taken = new Set(ids);
  function claim(id: string): string {
    if (taken.has(id)) refuse("bad_id", "same_id", { id });
    taken.add(id);
    return id;
  }
  let place: Place | undefined;
  return listed.map((hand) => {
    const { id = newId(), sides, dealer, trump } = hand;
    const given = unusual.has(id) ? unusual.get(id) : {};
    const fields = readObject(given, ["place", "state", "twins", "replacements", "edits"]);
    const corrections = few(
      pasts.has(id) ? pasts.get(id) : [],
      CORRECTIONS_PER_HAND,
      "too_many_corrections",
    ).map((entry, index) => readVersion(entry, index, players));
    const wanted = fields.state ?? (removed.has(hand) ? "deleted" : "live");
    const state =
      STATES.find((known) => known === wanted) ??
      refuse("bad_format", "bad_choice", { choices: STATES.join(", ") }, { field: "state" });
    const details = ["sides", ...HAND_DETAILS];
    const edits = readEdits(fields, usualHandEdits(corrections, state), details);
    // No earlier version may outrank what the hand says now.
    for (const past of corrections) if (past.edits > (edits.sides || 0)) edits.sides = past.edits;
    place = optional(fields, "place", readPlace) ?? placeBetween(place, undefined);
    const twins = readIds(fields.twins ?? [], MOST_TWINS, "crowded_file").map(claim);
    const read = { id, twins, place, state, sides, dealer, trump, corrections, edits };
    return withReplacements(read, optional(fields, "replacements", readCount) ?? 0);
  });
}

const readStints = (value: unknown, players: string[]): Stint[] =>
  few(value, 4 * HANDS_PER_MATCH)
    .map((entry) => {
      const fields = readObject(entry, ["seat", "until", "name"]);
      const person = readCheckedName(fields.name);
      return { seat: readSeat(fields.seat, players), until: readPlace(fields.until), person };
    })
    .sort(compareStints);

/** The stints that say what the hands' `played_by` say, with the hands in these places. */
const stintsPlayed = (hands: FileHand[], places: Place[], players: string[]): Stint[] =>
  players.flatMap((_, seat) =>
    hands.flatMap(({ played = players }, at) => {
      const until = places[at + 1] ?? placeBetween(places[at], undefined);
      const person = played[seat];
      return person === (hands[at + 1]?.played ?? players)[seat] ? [] : { seat, until, person };
    }),
  );
