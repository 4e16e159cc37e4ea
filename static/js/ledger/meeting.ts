// The one way to take in another replica's group, be it a phone's, a server's, a file's or a link's:
// recognise its people, join the two, and describe what changes. scorekeeper/ledger/meeting.py
// does the first two.
import { findName } from "../rules/names";
import { type Alias, aliasOf, joinAliases, overlooked, surestFirst } from "./aliases";
import { toggled, unionFind } from "./aliases";
import { type Copy, editsOf, peopleIn, relabelled } from "./copy";
import { type GroupValue, joinGroups, sameGroup, suspendedIn, valueOf, withPeople } from "./group";
import { type Wishes, detailChange, type GroupChange, playerChanges } from "./group-changes";
import { successors, withDetailChosen, withoutDeclined } from "./group-changes";
import { same } from "./order";
import { among, DETAILS, givenDetail, leader, namesOf, type Person, type Player } from "./people";
import { playersOf, withDetail, withFormerNames } from "./people";
import { type Answers, type Pair, type Question, recognise } from "./recognition";
import type { Recognition, Replica } from "./recognition";

export type { GroupChange, Question, Replica };

export interface Choices extends Partial<Wishes> {
  answers?: Answers;
}

export interface Meeting<C extends Copy = Copy> {
  group: GroupValue;
  /** Theirs, with ids that `group` knows. */
  matches: C[];
  questions: Question[];
  changes: GroupChange[];
  /** The names of players who were merged on one side, and stay two because they share a match. */
  suspended: string[][];
  /** The two have no match and no player in common. */
  strangers: boolean;
}

export function meet<C extends Copy>(
  ours: Replica,
  theirs: Replica<C>,
  { answers, declined = [], details = "newer" }: Choices = {},
): Meeting<C> {
  const held = ours.group;
  const recognition = recognise(ours, theirs, answers);
  const joined = join(ours, theirs, recognition);
  const { group, changes } = describe(held, theirs, joined, { declined, details });
  const newAliases = group.aliases.filter((alias) => !held.aliases.some((one) => same(one, alias)));
  return {
    group: sameGroup(group, held) ? held : group,
    matches: theirs.nameOnly
      ? theirs.matches.map((copy) => relabelled(copy, joined.idFor))
      : theirs.matches,
    questions: recognition.questions,
    changes,
    suspended: suspendedIn(group, newAliases),
    strangers: recognition.strangers,
  };
}

/** A server's group meets the phone's, so that what nobody has edited is as the server has it. */
export function heardGroup(
  server: Replica,
  phone: Replica,
): { group: GroupValue; unsent: boolean } {
  const { people, aliases } = server.group;
  const heard = { ...valueOf(server.group), players: playersOf(people, aliases) };
  const group = sameGroup(heard, phone.group)
    ? heard
    : meet({ ...server, group: heard }, phone).group;
  const value = sameGroup(group, phone.group) ? phone.group : group;
  return { group: { ...valueOf(value), players: value.players }, unsent: group !== heard };
}

interface Translated {
  group: GroupValue;
  /** The id that one of theirs has in `group`. */
  idFor: (id: string) => string;
}

/** Both groups as one, with all that is newer taken. */
function join(ours: Replica, theirs: Replica, { pairs, bySeat }: Recognition): Translated {
  const passedOver = overlooked([...ours.group.aliases, ...theirs.group.aliases]);
  const matches = [...ours.matches, ...theirs.matches];
  const tables = tablesOf(matches.filter(({ id }) => !passedOver.has(id)));
  const seated = { ...theirs.group, aliases: [...theirs.group.aliases, ...bySeat] };
  const { group: incoming, idFor } = theirs.nameOnly
    ? inOurIds(ours.group, seated, pairs, tables)
    : withAliases(seated, aliasesFor(pairs));
  const joined = withSuspensions(joinGroups(ours.group, incoming), tables);
  return { group: withTiesSettled(ours.group, incoming, joined), idFor };
}

/** What joining changes, and the group without those of the changes that are not wanted. */
function describe(
  held: GroupValue,
  theirs: Replica,
  { group: joined, idFor }: Translated,
  wishes: Wishes,
): { group: GroupValue; changes: GroupChange[] } {
  const theirsFor = (player: Player): Player | undefined =>
    theirs.group.players.find(({ ids }) => ids.some((id) => player.ids.includes(idFor(id))));
  const changes = playerChanges(held, joined, theirsFor, wishes.declined);
  const anyDeclined = changes.some(({ newer, taken }) => newer && !taken);
  let group = anyDeclined ? withoutDeclined(held, joined, changes, theirs.nameOnly) : joined;
  for (const kind of ["name", "rules"] as const) {
    const offer = { kind, held, theirs, joined };
    group = withDetailChosen(group, offer, wishes);
    changes.push(...detailChange(offer, wishes));
  }
  return { group, changes };
}

/** Each set of ids that has shared a match, once. */
function tablesOf(matches: Copy[]): string[][] {
  const tables = new Set(matches.map((copy) => peopleIn(copy).sort().join(" ")));
  return [...tables].map((table) => table.split(" "));
}

const aliasesFor = (pairs: Pair[]): Alias[] => pairs.map(([a, b]) => aliasOf(a.id, b.id, "name"));

const withAliases = (group: GroupValue, aliases: Alias[]): Translated => ({
  group: { ...group, aliases: [...group.aliases, ...aliases] },
  idFor: (id) => id,
});

/** Made-up ids are not worth an alias, so they give way to ours. */
function inOurIds(
  held: GroupValue,
  group: GroupValue,
  pairs: Pair[],
  tables: string[][],
): Translated {
  const wanted = aliasesFor(pairs);
  const everyone = [...held.people, ...group.people];
  const { blocked } = unionFind(everyone, [...held.aliases, ...wanted], tables);
  const sure = pairs.filter((_, at) => !blocked.includes(wanted[at]));
  const ourIds = new Map(sure.map(([their, our]) => [their.id, our.id]));
  const people = [
    ...sure.map((pair) => withTheirNames(held, pair)),
    ...group.people.filter(({ id }) => !ourIds.has(id)),
  ];
  return { group: { ...group, people }, idFor: (id) => ourIds.get(id) ?? id };
}

/** Our person remembers their names, so that nobody is asked twice, and takes a later one. */
function withTheirNames(held: GroupValue, [their, our]: Pair): Person {
  let [person] = among(held.people, { ids: [our.id] });
  const everRenamed = editsOf(leader(among(held.people, our), "name"), "name") > 0;
  if (!everRenamed && hasLaterName(their, our))
    person = { ...person, name: their.name, edits: { ...person.edits, name: 1 } };
  const unheardOf = namesOf(their).filter((name) => findName(name, namesOf(our)) < 0);
  return withFormerNames(person, unheardOf);
}

/** They know our name as a former one, and we do not know theirs as one. */
const hasLaterName = (their: Person | Player, our: Player): boolean =>
  their.former.includes(our.name) && !our.former.includes(their.name);

/** Two who share a match are two players. Of the aliases that join them, the least sure gives way. */
function withSuspensions(group: GroupValue, tables: string[][]): GroupValue {
  const { people, aliases } = group;
  const { blocked } = unionFind(people, surestFirst(aliases), tables);
  return withPeople(group, people, joinAliases([...aliases, ...blocked.map(toggled)]));
}

/** For a player who has gained an id, what nobody has edited stays, unless their name is later. */
function withTiesSettled(held: GroupValue, incoming: GroupValue, group: GroupValue): GroupValue {
  let { people } = group;
  for (const [player, [our]] of successors(held, group)) {
    if (player.ids.length === our.ids.length) continue;
    const later = among(incoming.people, player).find((their) => hasLaterName(their, our));
    for (const detail of DETAILS) {
      if (editsOf(leader(among(people, player), detail), detail)) continue;
      const value = detail === "name" && later ? later.name : givenDetail(held.people, our, detail);
      if (value) people = withDetail(people, player, detail, value);
    }
  }
  return withPeople(group, people);
}
