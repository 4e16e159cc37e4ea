// Groups and matches as releases 1.1 and 1.2 stored them. Both seated names. Release 1.1 had no
// ids at all, and 1.2 kept them beside each copy.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type NamedPlayer, peopleFrom, seatedByName } from "../../formats/people-by-name";
import { type Copy, peopleIn, relabelled, type Stint } from "../../ledger/copy";
import { type GroupValue, NEW_GROUP, playerWith } from "../../ledger/group";
import { newPerson, type Person, playersOf } from "../../ledger/people";
import { type Group, POCKET } from "../phone";

export type OldStint = Omit<Stint, "person"> & { name: string };
export type OldCopy = Omit<Copy, "seated" | "stints"> & { players: string[]; stints: OldStint[] };

export interface OldMatch {
  copy: OldCopy;
  /** By name. */
  ids?: Record<string, string>;
}

type GroupOfNames = Pick<
  Group,
  "id" | "uid" | "sample" | "can_write" | "name" | "named" | "rules"
> & {
  players: NamedPlayer[];
};
export type OldGroup = Group | GroupOfNames;

/** For matches whose group has no record. A server's group gets its `id` when the server is heard. */
export const blankGroup = (uid: string): OldGroup => {
  const { name, named, rules } = NEW_GROUP;
  return { ...POCKET, uid, name, named, rules, players: [] };
};

/** Today's shape, but with names where the ids belong. */
export const namedCopy = ({ players, stints, ...rest }: OldCopy): Copy => ({
  ...rest,
  seated: players,
  stints: stints.map(({ name, ...stint }) => ({ ...stint, person: name })),
});

/** The group with everyone whom its matches seat, and their copies in order. Nothing counts as edited. */
export function upgraded(old: OldGroup, matches: OldMatch[]): { group: Group; copies: Copy[] } {
  // A tab of release 1.1 may have written its own list of players into a group of 1.2.
  let group = "people" in old ? withPlayersAfresh(old) : withFirstIds(old, matches);
  const copies = matches.map((match) => {
    const seating = hasIds(match)
      ? enrolledByIds(group, match)
      : enrolledByName(group, namedCopy(match.copy));
    group = seating.group;
    return seating.copy;
  });
  return { group, copies };
}

/** For a copy that has names where the ids belong. A name that nobody has or had is a newcomer's. */
export function enrolledByName<G extends GroupValue>(
  known: G,
  named: Copy,
): { group: G; copy: Copy } {
  const unknown = peopleIn(seatedByName(known, named)).filter((id) => !playerWith(known, id));
  const group = withNewcomers(
    known,
    unknown.map((name) => newPerson(name)),
  );
  return { group, copy: seatedByName(group, named) };
}

function enrolledByIds(known: Group, { copy, ids = {} }: OldMatch): { group: Group; copy: Copy } {
  const named = namedCopy(copy);
  const unknown = peopleIn(named).filter((name) => !playerWith(known, ids[name]));
  const group = withNewcomers(
    known,
    unknown.map((name) => ({ ...newPerson(name), id: ids[name] })),
  );
  return { group, copy: relabelled(named, (name) => ids[name]) };
}

/** Whatever the limit on players, since no stored match may be left behind. */
function withNewcomers<G extends GroupValue>(group: G, newcomers: Person[]): G {
  if (!newcomers.length) return group;
  return withPlayersAfresh({ ...group, people: [...group.people, ...newcomers] });
}

// A player may be called "constructor".
const hasIds = ({ copy, ids = {} }: OldMatch): boolean =>
  peopleIn(namedCopy(copy)).every((name) => typeof ids[name] === "string");

const withPlayersAfresh = <G extends GroupValue>(group: G): G => ({
  ...group,
  players: playersOf(group.people, group.aliases),
});

function withFirstIds(old: GroupOfNames, matches: OldMatch[]): Group {
  const named = peopleFrom(
    old.players,
    matches.map(({ copy }) => namedCopy(copy)),
  );
  // Matches of 1.2 are found under such a group if a tab of 1.1 wrote over theirs, or if it is lost.
  const given = new Map(matches.flatMap(({ ids = {} }) => Object.entries(ids)));
  const people = new Map<string, Person>();
  for (const person of named) {
    const fresh = old.uid === POCKET.uid ? person.id : serversId(old.uid, person.name, named);
    const id = given.get(person.name) ?? fresh;
    if (!people.has(id)) people.set(id, { ...person, id });
  }
  const { id, uid, sample, can_write, name, named: isNamed, rules } = old;
  const group = { ...NEW_GROUP, id, uid, sample, can_write, name, named: isNamed, rules };
  return withPlayersAfresh({ ...group, people: [...people.values()] });
}

/** The id that the server's migration 0005 derives. */
function serversId(uid: string, name: string, people: Person[]): string {
  // Elsewhere, a name that was passed on may still mean whoever had it first.
  const passedOn = people.some((other) => other.name !== name && other.former.includes(name));
  const seed = `${uid} ${name}${passedOn ? "\n" : ""}`;
  return bytesToHex(sha256(utf8ToBytes(seed))).slice(0, 12);
}
