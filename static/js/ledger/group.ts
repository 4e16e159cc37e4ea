// The group as a value that merges, and its edits. scorekeeper/ledger/group.py does the same.
// Each function keeps what else the group holds, and gives the same object if nothing changes.
import { checkName } from "../rules/checks";
import { ruleProblems, STANDARD } from "../rules/house";
import { cleanName, findName } from "../rules/names";
import { located, refuse, refuseAny, refuseOver } from "../rules/problems";
import type { HouseRules } from "../rules/records";
import { GROUP_NAME_LENGTH, PLAYERS_PER_GROUP, SHORT_NAME_LENGTH } from "../rules/values";
import { type Alias, aliasOf, inForce, joinAliases, toggled } from "./aliases";
import { type Copy, type Edits, editsOf, peopleIn } from "./copy";
import { memoize } from "./memoize";
import { compareIds, higher, same } from "./order";
import { among, givenDetail, joinPeople, type Person, type Player, playersOf } from "./people";
import { withDetail } from "./people";

export interface GroupValue {
  name: string;
  /** False for a name that was made from the players'. It is one detail with the name. */
  named: boolean;
  rules: HouseRules;
  edits: Edits;
  people: Person[];
  aliases: Alias[];
  /** Follows from `people` and `aliases`. */
  players: Player[];
}

export type GroupDetail = "name" | "rules";

/** By any of the player's ids. */
export type TypedNames = Map<string, { name?: string; short?: string }>;

export const NEW_GROUP: GroupValue = {
  name: "",
  named: false,
  rules: STANDARD,
  edits: {},
  people: [],
  aliases: [],
  players: [],
};

/** What is sent to a server. */
export const valueOf = (group: GroupValue): Omit<GroupValue, "players"> => {
  const { name, named, rules, edits, people, aliases } = group;
  return { name, named, rules, edits, people, aliases };
};

/** Whatever the order in which people joined. */
export function sameGroup(a: GroupValue, b: GroupValue): boolean {
  const [first, second] = [a, b].map((group) => ({
    ...valueOf(group),
    people: [...group.people].sort((x, y) => compareIds(x.id, y.id)),
  }));
  return same(first, second);
}

export function withPeople<G extends GroupValue>(
  group: G,
  people: Person[],
  aliases = group.aliases,
): G {
  if (same([people, aliases], [group.people, group.aliases])) return group;
  const players = playersOf(people, aliases);
  if (players.length > group.players.length)
    refuseOver(PLAYERS_PER_GROUP, players.length, "too_many_players");
  return { ...group, people, aliases, players };
}

const playersById = memoize(
  (players: Player[]) =>
    new Map(players.flatMap((player) => player.ids.map((id) => [id, player] as const))),
);

export const playerWith = ({ players }: GroupValue, id: string): Player | undefined =>
  playersById(players).get(id);

/** The id that stands for all of this person's player's. Figures and comparisons go by it. */
export const playerId = (group: GroupValue, id: string): string => playerWith(group, id)?.id ?? id;

export const nameIn = (group: GroupValue, id: string): string => playerWith(group, id)?.name ?? id;

const playsIn = ({ ids }: Player, copy: Copy): boolean =>
  peopleIn(copy).some((id) => ids.includes(id));

export const detailOf = (group: GroupValue, detail: GroupDetail): Partial<GroupValue> =>
  detail === "name" ? { name: group.name, named: group.named } : { rules: group.rules };

function edited<G extends GroupValue>(group: G, detail: string, values: Partial<GroupValue>): G {
  if (same({ ...group, ...values }, group)) return group;
  return { ...group, ...values, edits: { ...group.edits, [detail]: editsOf(group, detail) + 1 } };
}

/** With an empty name, the group goes by its players'. */
export function withName<G extends GroupValue>(group: G, typed: string): G {
  const name = cleanName(typed);
  refuseOver(GROUP_NAME_LENGTH, [...name].length, "long_group_name");
  return name || group.named ? edited(group, "name", { name, named: Boolean(name) }) : group;
}

export function withRules<G extends GroupValue>(group: G, rules: HouseRules): G {
  refuseAny(ruleProblems(rules));
  return edited(group, "rules", { rules });
}

const presentPlayer = (group: GroupValue, id: string): Player =>
  playerWith(group, id) ?? refuse("stale", "player_gone");

/** What a player is to be called. */
interface Naming {
  player: Player;
  name: string;
  short: string;
}

/**
 * All or none, so that two players can exchange names. A refusal's field is the player's name.
 * Somebody who is in none of all the `copies` gives a name up, by becoming the player who takes it.
 */
export function withNames<G extends GroupValue>(group: G, typed: TypedNames, copies?: Copy[]): G {
  const changes = new Map([...typed].map(([id, names]) => [presentPlayer(group, id), names]));
  const namings = group.players.map((player): Naming => {
    const { name = player.name, short = player.short } = changes.get(player) ?? {};
    return { player, name: cleanName(name), short: cleanName(short) };
  });
  const keepsName = ({ player }: Naming): boolean =>
    changes.has(player) || !copies || copies.some((copy) => playsIn(player, copy));
  let { people, aliases } = group;
  for (const player of changes.keys()) {
    const naming = namings[group.players.indexOf(player)];
    const others = namings.filter((other) => other !== naming);
    located({ field: player.name }, () => checkNaming(naming, others, keepsName));
    const { name, short } = naming;
    const renamed = name !== player.name;
    const idle = renamed ? others.find((other) => spells(name, other.name))?.player : undefined;
    if (idle) aliases = withAliasBetween(aliases, player, idle, copies ?? []);
    const whole = { ids: [...player.ids, ...(idle?.ids ?? [])] };
    if (renamed) people = withDetail(people, whole, "name", name);
    people = withDetail(people, whole, "short", short);
  }
  return withPeople(group, people, aliases);
}

const spells = (typed: string, name: string): boolean => findName(typed, [name]) >= 0;

/** `keepsName` looks through the matches, so it is asked only about a name that is wanted. */
function checkNaming(
  { player, name, short }: Naming,
  others: Naming[],
  keepsName: (other: Naming) => boolean,
): void {
  const isTaken = (wanted: string, calledBy: (other: Naming) => string): boolean =>
    others.some((other) => spells(wanted, calledBy(other)) && keepsName(other));
  checkName(name);
  if (name !== player.name && isTaken(name, (other) => other.name))
    refuse("bad_players", "same_name", { name });
  refuseOver(SHORT_NAME_LENGTH, [...short].length, "long_short_name");
  if (short && short !== player.short && isTaken(short, (other) => other.short || other.name))
    refuse("bad_players", "same_name", { name: short });
}

/** On a phone that has yet to hear of its deletion, or of the correction of a seat. */
function mayShowBoth(copy: Copy, a: Player, b: Player): boolean {
  const playing = [a, b].filter((player) => playsIn(player, copy)).length;
  const corrected = editsOf(copy, "players") > copy.stints.length;
  return playing === 2 || (playing === 1 && corrected);
}

/** Puts a suspended alias between them in force again, or else adds one. */
function withAliasBetween(aliases: Alias[], a: Player, b: Player, copies: Copy[]): Alias[] {
  const despite = copies.filter((copy) => mayShowBoth(copy, a, b)).map(({ id }) => id);
  const isBetween = ({ ids }: Alias): boolean =>
    [a, b].every((player) => ids.some((id) => player.ids.includes(id)));
  const again = aliases.filter(isBetween).map(toggled);
  const added = again.length ? again : [aliasOf(a.id, b.id, "merge")];
  return joinAliases([
    ...aliases,
    ...added.map((one) => (despite.length ? { ...one, despite } : one)),
  ]);
}

/**
 * One player gets every match of another. A refusal's place names a match that both played in.
 * A deleted one is no hindrance.
 */
export function withMerged<G extends GroupValue>(
  group: G,
  absorbedId: string,
  keptId: string,
  copies: Copy[],
): G {
  const absorbed = presentPlayer(group, absorbedId);
  const kept = presentPlayer(group, keptId);
  if (absorbed === kept) refuse("bad_players", "choose_two");
  const shared = copies.find(
    (copy) => !copy.deleted && playsIn(absorbed, copy) && playsIn(kept, copy),
  );
  const names = { name: absorbed.name, other: kept.name };
  if (shared) refuse("bad_players", "shared_a_match", names, { match: shared.id });
  const whole = { ids: [...absorbed.ids, ...kept.ids] };
  let people = withDetail(group.people, whole, "name", givenDetail(group.people, kept, "name"));
  if (kept.short) people = withDetail(people, whole, "short", kept.short);
  return withPeople(group, people, withAliasBetween(group.aliases, absorbed, kept, copies));
}

/** The names of players who were merged somewhere, but share a match. */
export const suspendedIn = (group: GroupValue, aliases = group.aliases): string[][] =>
  aliases
    .filter((alias) => !inForce(alias))
    .map(({ ids }) => ids.map((id) => playerWith(group, id)?.name ?? ""))
    .filter(([a, b]) => a && b && a !== b);

/** By ids alone. Where a name or the rules were never edited, the first group's stand. */
export function joinGroups<G extends GroupValue>(a: G, b: GroupValue): G {
  const details = withDetailJoined(withDetailJoined(a, b, "name"), b, "rules");
  const people = joinPeople([...a.people, ...b.people]);
  const joined = withPeople(details, people, joinAliases([...a.aliases, ...b.aliases]));
  return sameGroup(joined, a) ? a : joined;
}

function withDetailJoined<G extends GroupValue>(a: G, b: GroupValue, detail: GroupDetail): G {
  const [ours, theirs] = [editsOf(a, detail), editsOf(b, detail)];
  if (theirs > ours)
    return { ...a, ...detailOf(b, detail), edits: { ...a.edits, [detail]: theirs } };
  // Two names that were each made from the players' are no dispute.
  const disputed = theirs === ours && ours > 0 && (detail === "rules" || a.named || b.named);
  return disputed ? { ...a, ...higher(detailOf(a, detail), detailOf(b, detail)) } : a;
}

/** For a link: the players of these matches and those with the ids in `also`, each one whole. */
export function narrowed<G extends GroupValue>(group: G, matches: Copy[], also: string[] = []): G {
  const playing = new Set(matches.flatMap(peopleIn));
  const names = new Set([...playing].map((id) => nameIn(group, id)));
  const isWanted = ({ ids }: Player): boolean =>
    ids.some((id) => playing.has(id) || also.includes(id));
  // Without whoever passed a name on, its new bearer would be taken for them.
  const passedNameOn = ({ former }: Player): boolean => former.some((name) => names.has(name));
  const ids = group.players
    .filter((player) => isWanted(player) || passedNameOn(player))
    .flatMap((player) => player.ids);
  const aliases = group.aliases.filter((alias) => alias.ids.every((id) => ids.includes(id)));
  return withPeople(group, among(group.people, { ids }), aliases);
}
