// The one way to take in another replica's group, be it a phone's, a server's, a file's or a link's.
// scorekeeper/ledger/meeting.py does the same.
import { findName } from "../rules/names";
import type { HouseRules } from "../rules/records";
import { type Copy, editsOf } from "./copy";
import { type GroupValue, joinGroups, playerWith, sameGroup, type Seated } from "./group";
import { suspendedIn, underCurrentNames, valueOf, withPeople } from "./group";
import { same } from "./order";
import { type Alias, aliasOf, among, type Detail, inForce, joinAliases, leader } from "./people";
import { BY_NAME, linked, namesOf, type Person, type Player, playersOf } from "./people";
import { remembering, withDetail } from "./people";
import { type Answers, type Pair, recognise } from "./recognition";
import type { Question, Replica } from "./recognition";

export type { Question, Replica };

export interface Choices {
  answers?: Answers;
  /** The keys of changes that are not wanted. */
  declined?: string[];
  /** Whose name and house rules the group ends up with. */
  details?: "newer" | "ours" | "theirs";
}

/** Something that differs. Unless theirs is `newer`, ours stands. */
export type Change = { key: string; newer: boolean; taken: boolean } & (
  | { kind: "rename" | "merge" | "short" | "name"; player?: string; from: string; to: string }
  | { kind: "rules"; from: HouseRules; to: HouseRules }
);

export interface Meeting<C extends Copy = Copy> {
  group: GroupValue;
  /** Theirs, under the names that they have in `group`. */
  matches: Seated<C>[];
  questions: Question[];
  changes: Change[];
  /** Players who were merged on one side, and stay two because they share a match. */
  suspended: string[][];
  /** The two have no match and no player in common. */
  strangers: boolean;
}

const DETAILS: Detail[] = ["name", "short"];

export function meet<C extends Copy>(
  ours: Replica,
  theirs: Replica<C>,
  { answers, declined = [], details = "newer" }: Choices = {},
): Meeting<C> {
  const held = ours.group;
  const { pairs, bySeat, questions, strangers } = recognise(ours, theirs, answers);
  const tables = tablesOf([...ours.matches, ...theirs.matches]);
  const [incoming, idFor] = theirs.nameOnly
    ? inOurIds(held, theirs.group, pairs, tables)
    : [withAliases(theirs.group, [...bySeat, ...aliasesFor(pairs)]), (id: string) => id];
  const joined = joinGroups(held, incoming);
  const full = withTiesSettled(held, incoming, withSuspensions(joined, tables));

  const changes = differences(held, full, (player) =>
    theirs.group.players.find(({ ids }) => ids.some((id) => player.ids.includes(idFor(id)))),
  ).map((change) => ({ ...change, taken: change.newer && !declined.includes(change.key) }));
  let group = changes.some(({ newer, taken }) => newer && !taken)
    ? withoutDeclined(held, full, changes, theirs.nameOnly)
    : full;

  for (const kind of ["name", "rules"] as const) {
    const offered = kind === "name" ? theirs.group.named : !theirs.ruleless;
    const forced = details === "theirs" && (offered || (kind === "name" && theirs.group.name));
    const told = kind === "name" || offered;
    const newer = Boolean(forced) || (told && !same(detailOf(joined, kind), detailOf(held, kind)));
    const taken = newer && details !== "ours" && !declined.includes(kind);
    const source = !taken ? held : forced ? theirs.group : joined;
    const [from, to] = [held[kind], theirs.group[kind]];
    // What is forced on an edited detail must outrank that edit wherever it has gone.
    const lead = Number(Boolean(forced && editsOf(held, kind)) && taken && !same(from, to));
    const count = Math.max(
      editsOf(held, kind) + lead,
      !told || (newer && !taken) ? 0 : editsOf(joined, kind),
    );
    const { [kind]: _replaced, ...edits } = group.edits;
    group = {
      ...group,
      ...detailOf(source, kind),
      edits: count ? { ...edits, [kind]: count } : edits,
    };
    if ((offered || newer) && !same(from, to))
      changes.push({ key: kind, kind, from, to, newer, taken } as Change);
  }

  if (sameGroup(group, held)) group = held;
  const matches = theirs.matches.map(({ copy, ids }) => {
    const entries = Object.entries(ids).map(([name, id]) => [name, idFor(id)] as const);
    return underCurrentNames(group, { copy, ids: Object.fromEntries(entries) });
  });
  const news = group.aliases.filter((alias) => !held.aliases.some((one) => same(one, alias)));
  return { group, matches, questions, changes, suspended: suspendedIn(group, news), strangers };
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

/** Each set of ids that has shared a match, once. */
function tablesOf(matches: Seated[]): string[][] {
  const tables = new Set(matches.map(({ ids }) => Object.values(ids).sort().join(" ")));
  return [...tables].map((table) => table.split(" "));
}

const detailOf = ({ name, named, rules }: GroupValue, kind: string): Partial<GroupValue> =>
  kind === "name" ? { name, named } : { rules };

const aliasesFor = (pairs: Pair[]): Alias[] => pairs.map(([a, b]) => aliasOf(a.id, b.id, BY_NAME));

const withAliases = (group: GroupValue, aliases: Alias[]): GroupValue => ({
  ...group,
  aliases: [...group.aliases, ...aliases],
});

/** Made-up ids are not worth an alias. Their names are remembered, so that nobody is asked twice. */
function inOurIds(
  held: GroupValue,
  group: GroupValue,
  pairs: Pair[],
  tables: string[][],
): [GroupValue, (id: string) => string] {
  const wanted = aliasesFor(pairs);
  const [, blocked] = linked(
    [...held.people, ...group.people],
    [...held.aliases, ...wanted],
    tables,
  );
  const sure = pairs.filter((_, at) => !blocked.includes(wanted[at]));
  const ids = new Map(sure.map(([their, our]) => [their.id, our.id]));
  const known = sure.flatMap(([their, our]) => {
    const names = namesOf(their).filter((name) => findName(name, namesOf(our)) < 0);
    const [person] = among(held.people, { ids: [our.id] });
    const edited = editsOf(leader(among(held.people, our), "name"), "name");
    const renamed = !edited &&
      isLater(their, our) && { name: their.name, edits: { ...person.edits, name: 1 } };
    return remembering({ ...person, ...renamed }, names);
  });
  const people = [...known, ...group.people.filter(({ id }) => !ids.has(id))];
  return [{ ...group, people }, (id) => ids.get(id) ?? id];
}

function withSuspensions(group: GroupValue, tables: string[][]): GroupValue {
  const { people, aliases } = group;
  const ranked = [...aliases].sort((a, b) => a.edits - b.edits);
  const [, blocked] = linked(people, ranked, tables);
  const suspended = blocked.map((alias) => ({ ...alias, edits: alias.edits + 1 }));
  return withPeople(group, people, joinAliases([...aliases, ...suspended]));
}

/** Each player of `group` with those of `held` who are now that player, whoever has its name first. */
function* successors(held: GroupValue, group: GroupValue): Iterable<[Player, Player[]]> {
  for (const player of group.players) {
    const before = [...new Set(player.ids.flatMap((id) => playerWith(held, id) ?? []))]
      .filter(({ ids }) => ids.every((id) => player.ids.includes(id)))
      .sort((a, b) => Number(b.name === player.name) - Number(a.name === player.name));
    if (before.length) yield [player, before];
  }
}

/** Without any suffix. */
const given = ({ people }: GroupValue, player: Player, detail: Detail): string =>
  leader(among(people, player), detail)[detail];

/** They know our name as a former one, and we do not know theirs as one. */
const isLater = (their: Person | Player, our: Player): boolean =>
  their.former.includes(our.name) && !our.former.includes(their.name);

/** What nobody has edited stays as it is held, unless their name is a later one. */
function withTiesSettled(held: GroupValue, incoming: GroupValue, group: GroupValue): GroupValue {
  let { people } = group;
  for (const [player, [our]] of successors(held, group))
    for (const detail of player.ids.length > our.ids.length ? DETAILS : []) {
      if (editsOf(leader(among(people, player), detail), detail)) continue;
      const later = among(incoming.people, player).find((their) => isLater(their, our));
      const value = (detail === "name" && later?.name) || given(held, our, detail);
      if (value) people = withDetail(people, player, detail, value);
    }
  return withPeople(group, people);
}

function differences(
  held: GroupValue,
  group: GroupValue,
  theirsFor: (player: Player) => Player | undefined,
): Change[] {
  const changes: Change[] = [];
  for (const [player, [kept, ...spares]] of successors(held, group)) {
    const note = (
      kind: "rename" | "merge" | "short",
      our: Player,
      to: string,
      newer = true,
    ): void => {
      const [key, from] = [`${kind} ${our.id}`, kind === "short" ? our.short : our.name];
      if (from !== to) changes.push({ key, kind, player: our.name, from, to, newer, taken: newer });
    };
    note("rename", kept, player.name);
    for (const spare of spares) note("merge", spare, kept.name);
    if (player.short !== kept.short) note("short", kept, player.short);
    else note("short", kept, theirsFor(player)?.short || kept.short, false);
  }
  return changes;
}

/**
 * What is declined is left out, not overruled, so it undoes nothing on the other side.
 * A file without ids leaves the declined name as a former one, by which its player is known.
 */
function withoutDeclined(
  held: GroupValue,
  full: GroupValue,
  changes: Change[],
  nameOnly = false,
): GroupValue {
  const isTaken = (key: string): boolean => changes.some((one) => one.key === key && one.taken);
  const apart = [...successors(held, full)].flatMap(([, before]) =>
    before
      .filter(({ id }, at) => at && !isTaken(`merge ${id}`))
      .flatMap((spare) => before.flatMap(({ id }) => (id === spare.id ? [] : [[id, spare.id]]))),
  );
  const isHeld = (alias: Alias): number => Number(held.aliases.some((one) => same(one, alias)));
  const ranked = full.aliases.filter(inForce).sort((a, b) => isHeld(b) - isHeld(a));
  const [, blocked] = linked(full.people, ranked, apart);
  const wanted = full.aliases.filter((alias) => !blocked.includes(alias));
  const group = withPeople(full, full.people, joinAliases([...held.aliases, ...wanted]));
  let { people } = group;
  for (const [player, [our]] of successors(held, group))
    for (const detail of DETAILS) {
      const value = given(held, our, detail);
      const key = `${detail === "name" ? "rename" : detail} ${our.id}`;
      if (isTaken(key) || value === given(group, player, detail)) continue;
      const asHeld = (person: Person): Person => {
        const was = held.people.find(({ id }) => id === person.id);
        const { [detail]: _declined, ...edits } = person.edits;
        if (was && editsOf(was, detail)) edits[detail] = was.edits[detail];
        return remembering(
          { ...person, [detail]: was?.[detail] ?? value, edits },
          nameOnly ? [person.name] : [],
        );
      };
      people = people.map((person) => (player.ids.includes(person.id) ? asHeld(person) : person));
      people = withDetail(people, player, detail, value);
    }
  return withPeople(group, people);
}
