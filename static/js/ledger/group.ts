// The group as a value that merges, and its edits. scorekeeper/ledger/group.py does the same.
// Each function keeps what else the group holds, and gives the same object if nothing changes.
import { checkName } from "../rules/checks";
import { ruleProblems, STANDARD } from "../rules/house";
import { cleanName, findName } from "../rules/names";
import { located, refuse, refuseAny, refuseOver } from "../rules/problems";
import type { HouseRules } from "../rules/records";
import { GROUP_NAME_LENGTH, PLAYERS_PER_GROUP, SHORT_NAME_LENGTH } from "../rules/values";
import { type Copy, type Edits, editsOf } from "./copy";
import { compareIds, higher, remembering as memoised, same } from "./order";
import { type Alias, aliasOf, among, byId, inForce, joinAliases, joinPeople } from "./people";
import {
  BY_MERGING,
  leader,
  newPerson,
  type Person,
  type Player,
  playersOf,
  withDetail,
} from "./people";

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

/** The id under which each name of a copy was seated. A merge leaves it, so that it can be undone. */
export type Ids = Record<string, string>;

export interface Seated<C extends Copy = Copy> {
  copy: C;
  ids: Ids;
}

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

export const namesIn = ({ players, stints }: Copy): string[] => [
  ...new Set([...players, ...stints.map(({ name }) => name)]),
];

// A player may be called "constructor".
export const idOf = (ids: Ids, name: string): string =>
  typeof ids[name] === "string" ? ids[name] : "";

const playersById = memoised(byId);

export const playerWith = ({ players }: GroupValue, id: string): Player | undefined =>
  playersById(players).get(id);

export function respelt<S extends Seated>(seated: S, nameFor: (name: string) => string): S {
  const { copy, ids } = seated;
  const names = namesIn(copy);
  const now = names.map(nameFor);
  // Two names are one player's only until `meet` has seen this match and suspended their alias.
  const people = new Set(names.map((name) => idOf(ids, name) || name));
  if (same(names, now) || new Set(now).size < people.size) return seated;
  const stints = copy.stints.map((stint) => ({ ...stint, name: nameFor(stint.name) }));
  return {
    ...seated,
    copy: { ...copy, players: copy.players.map(nameFor), stints },
    ids: Object.fromEntries(names.map((name, at) => [now[at], idOf(ids, name)])),
  };
}

/** A rename is no edit of a match: its copy is only read anew. */
export const underCurrentNames = <S extends Seated>(group: GroupValue, seated: S): S =>
  respelt(seated, (name) => playerWith(group, idOf(seated.ids, name))?.name ?? name);

/** The ids for a copy that is under current names. A name that nobody has is a newcomer's. */
export function enrol<G extends GroupValue>(
  group: G,
  copy: Copy,
  known: Ids = {},
): { group: G; ids: Ids } {
  const ids = new Map<string, string>();
  const newcomers: Person[] = [];
  const names = group.players.map(({ name }) => name);
  for (const name of namesIn(copy)) {
    const at = names.includes(name) ? names.indexOf(name) : findName(name, names);
    // Of a merged player's ids, the one with the name, which stays theirs if the merge is suspended.
    const id =
      idOf(known, name) || (at >= 0 && leader(among(group.people, group.players[at]), "name").id);
    ids.set(name, id || newcomers[newcomers.push(newPerson(name)) - 1].id);
  }
  if (newcomers.length) group = withPeople(group, [...group.people, ...newcomers]);
  return { group, ids: Object.fromEntries(ids) };
}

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

const playerCalled = ({ players }: GroupValue, name: string): Player =>
  players.find((player) => player.name === name) ?? refuse("stale", "player_gone", { name });

/**
 * All or none, so that two players can exchange names. A refusal's field is the player's name.
 * Somebody who is in none of all the `copies` gives a name up, by becoming the player who takes it.
 */
export function withNames<G extends GroupValue>(group: G, typed: TypedNames, copies?: Copy[]): G {
  const seated = new Set(copies?.flatMap(namesIn) ?? group.players.map(({ name }) => name));
  const wanted = group.players.map((player) => {
    const { name = player.name, short = player.short } = typed.get(player.name) ?? {};
    return { player, name: cleanName(name), short: cleanName(short) };
  });
  let { people, aliases } = group;
  for (const before of typed.keys()) {
    const { player, name, short } = wanted[group.players.indexOf(playerCalled(group, before))];
    const others = wanted.filter((other) => other.player !== player);
    const rivals = others.filter(({ player: { name } }) => seated.has(name) || typed.has(name));
    located({ field: before }, () => {
      checkName(name, name === before ? [] : rivals.map((other) => other.name));
      refuseOver(SHORT_NAME_LENGTH, [...short].length, "long_short_name");
      if (short && short !== player.short)
        checkName(
          short,
          rivals.map((other) => other.short || other.name),
        );
    });
    const idle = name !== before && others.find((other) => findName(name, [other.name]) >= 0);
    if (idle) aliases = joined(aliases, player, idle.player);
    const whole = { ids: [...player.ids, ...(idle ? idle.player.ids : [])] };
    if (name !== before) people = withDetail(people, whole, "name", name);
    people = withDetail(people, whole, "short", short);
  }
  return withPeople(group, people, aliases);
}

/** Puts a suspended alias between them in force again, or else adds one. */
function joined(aliases: Alias[], a: Player, b: Player): Alias[] {
  const between = ({ ids }: Alias): boolean =>
    [a, b].every((player) => ids.some((id) => player.ids.includes(id)));
  const again = aliases.filter(between).map((alias) => ({ ...alias, edits: alias.edits + 1 }));
  return joinAliases([...aliases, ...(again.length ? again : [aliasOf(a.id, b.id, BY_MERGING)])]);
}

/** `kept` gets every match of `spare`. A refusal's place names a match that both played in. */
export function withMerged<G extends GroupValue>(
  group: G,
  spare: string,
  kept: string,
  copies: Copy[],
): G {
  const [from, to] = [spare, kept].map((name) => playerCalled(group, name));
  if (from === to) refuse("bad_players", "choose_two");
  const shared = copies.find((copy) => [spare, kept].every((one) => namesIn(copy).includes(one)));
  if (shared)
    refuse("bad_players", "shared_a_match", { name: spare, other: kept }, { match: shared.id });
  const whole = { ids: [...from.ids, ...to.ids] };
  const { name } = leader(among(group.people, to), "name");
  let people = withDetail(group.people, whole, "name", name);
  if (to.short) people = withDetail(people, whole, "short", to.short);
  return withPeople(group, people, joined(group.aliases, from, to));
}

/** The names of players who were merged somewhere, but share a match. */
export const suspendedIn = (group: GroupValue, aliases = group.aliases): string[][] =>
  aliases
    .filter((alias) => !inForce(alias))
    .map(({ ids }) => ids.map((id) => playerWith(group, id)?.name ?? ""))
    .filter(([a, b]) => a && b && a !== b);

/** By ids alone. Where a name or the rules were never edited, the first group's stand. */
export function joinGroups<G extends GroupValue>(a: G, b: GroupValue): G {
  const group = { ...a, edits: { ...a.edits } };
  for (const detail of ["name", "rules"]) {
    const [ours, theirs] = [a, b].map(({ name, named, rules }) =>
      detail === "rules" ? { rules } : { name, named },
    );
    const lead = editsOf(a, detail) - editsOf(b, detail);
    const tied = !lead && editsOf(a, detail) && (detail === "rules" || a.named || b.named);
    Object.assign(group, lead < 0 ? theirs : tied ? higher(ours, theirs) : ours);
    if (lead < 0) group.edits[detail] = b.edits[detail];
  }
  const people = joinPeople([...a.people, ...b.people]);
  const all = withPeople(group, people, joinAliases([...a.aliases, ...b.aliases]));
  return sameGroup(all, a) ? a : all;
}

/** For a link: the players of these matches and those with the ids in `also`, each one whole. */
export function narrowed<G extends GroupValue>(
  group: G,
  matches: Seated[],
  also: string[] = [],
): G {
  const seated = matches.flatMap(({ ids }) => Object.entries(ids));
  const [names, wanted] = [
    new Set(seated.map(([name]) => name)),
    new Set([...also, ...seated.map(([, id]) => id)]),
  ];
  // Without whoever passed a name on, its new bearer would be taken for them.
  const ids = group.players
    .filter(
      ({ ids, former }) =>
        ids.some((id) => wanted.has(id)) || former.some((name) => names.has(name)),
    )
    .flatMap((player) => player.ids);
  const aliases = group.aliases.filter((alias) => alias.ids.every((id) => ids.includes(id)));
  return withPeople(group, among(group.people, { ids }), aliases);
}
