// What meeting another replica changes in a group, and leaving out what a player declines.
import type { HouseRules } from "../rules/records";
import { type Alias, inForce, joinAliases, unionFind } from "./aliases";
import { editsOf, withCount } from "./copy";
import { detailOf, type GroupDetail, type GroupValue, playerWith, withPeople } from "./group";
import { same } from "./order";
import { type Detail, DETAILS, givenDetail, type Person, type Player } from "./people";
import { withDetail, withFormerNames } from "./people";
import type { Replica } from "./recognition";

/** Something that differs. Unless theirs is `newer`, ours stands. `player` is a name. */
export type GroupChange = { key: string; newer: boolean; taken: boolean } & (
  | { kind: "rename" | "merge" | "short" | "name"; player?: string; from: string; to: string }
  | { kind: "rules"; from: HouseRules; to: HouseRules }
);

export interface Wishes {
  /** The keys of changes that are not wanted. */
  declined: string[];
  /** Whose name and house rules the group ends up with. */
  details: "newer" | "theirs";
}

/** Each player of `group` with those of `held` who are now that player, whoever has its name first. */
export function* successors(held: GroupValue, group: GroupValue): Iterable<[Player, Player[]]> {
  for (const player of group.players) {
    const before = [...new Set(player.ids.flatMap((id) => playerWith(held, id) ?? []))]
      .filter(({ ids }) => ids.every((id) => player.ids.includes(id)))
      .sort((a, b) => Number(b.name === player.name) - Number(a.name === player.name));
    if (before.length) yield [player, before];
  }
}

export function playerChanges(
  held: GroupValue,
  joined: GroupValue,
  theirsFor: (player: Player) => Player | undefined,
  declined: string[],
): GroupChange[] {
  const changes: GroupChange[] = [];
  function note(kind: "rename" | "merge" | "short", our: Player, to: string, newer = true): void {
    const key = `${kind} ${our.id}`;
    const from = kind === "short" ? our.short : our.name;
    const taken = newer && !declined.includes(key);
    if (from !== to) changes.push({ key, kind, player: our.name, from, to, newer, taken });
  }
  for (const [player, [kept, ...absorbed]] of successors(held, joined)) {
    note("rename", kept, player.name);
    for (const other of absorbed) note("merge", other, kept.name);
    if (player.short !== kept.short) note("short", kept, player.short);
    else note("short", kept, theirsFor(player)?.short || kept.short, false);
  }
  return changes;
}

/** What is declined is left out, not overruled, so it undoes nothing on the other side. */
export function withoutDeclined(
  held: GroupValue,
  joined: GroupValue,
  changes: GroupChange[],
  nameOnly = false,
): GroupValue {
  const taken = new Set(changes.filter((change) => change.taken).map(({ key }) => key));
  const group = withoutDeclinedMerges(held, joined, taken);
  let { people } = group;
  for (const [player, [our]] of successors(held, group))
    for (const detail of DETAILS) {
      const value = givenDetail(held.people, our, detail);
      const isTaken = taken.has(`${detail === "name" ? "rename" : detail} ${our.id}`);
      if (isTaken || value === givenDetail(group.people, player, detail)) continue;
      people = people.map((person) => {
        if (!player.ids.includes(person.id)) return person;
        // A file without ids leaves the declined name as a former one, by which its player is known.
        return withFormerNames(asHeld(held, person, detail, value), nameOnly ? [person.name] : []);
      });
      people = withDetail(people, player, detail, value);
    }
  return withPeople(group, people);
}

function withoutDeclinedMerges(
  held: GroupValue,
  joined: GroupValue,
  taken: Set<string>,
): GroupValue {
  const apart: string[][] = [];
  for (const [, before] of successors(held, joined))
    for (const absorbed of before.slice(1).filter(({ id }) => !taken.has(`merge ${id}`)))
      for (const other of before) if (other !== absorbed) apart.push([other.id, absorbed.id]);
  const isHeld = (alias: Alias): boolean => held.aliases.some((one) => same(one, alias));
  const heldFirst = joined.aliases
    .filter(inForce)
    .sort((a, b) => Number(isHeld(b)) - Number(isHeld(a)));
  const { blocked } = unionFind(joined.people, heldFirst, apart);
  const wanted = joined.aliases.filter((alias) => !blocked.includes(alias));
  return withPeople(joined, joined.people, joinAliases([...held.aliases, ...wanted]));
}

/** The person with one detail, and its count, as they are held. A new id gets `value`. */
function asHeld(held: GroupValue, person: Person, detail: Detail, value: string): Person {
  const was = held.people.find(({ id }) => id === person.id);
  const edits = withCount(person.edits, detail, was ? editsOf(was, detail) : 0);
  return { ...person, [detail]: was ? was[detail] : value, edits };
}

/** The group's name, or its rules, as each side has it and as joining left it. */
interface Offer {
  kind: GroupDetail;
  held: GroupValue;
  theirs: Replica;
  joined: GroupValue;
}

/** A match file says nothing of its group's rules. */
const isSilent = ({ kind, theirs }: Offer): boolean => kind === "rules" && Boolean(theirs.ruleless);

/** Theirs is wanted whether or not it is the more edited. */
function isForced(offer: Offer, { details }: Wishes): boolean {
  const { named, name } = offer.theirs.group;
  const hasOne = offer.kind === "name" ? named || name !== "" : !isSilent(offer);
  return details === "theirs" && hasOne;
}

function isNewer(offer: Offer, wishes: Wishes): boolean {
  const { kind, held, joined } = offer;
  if (isForced(offer, wishes)) return true;
  return !isSilent(offer) && !same(detailOf(joined, kind), detailOf(held, kind));
}

const isWanted = ({ kind }: Offer, { declined }: Wishes): boolean => !declined.includes(kind);

/** Empty if the two agree, or if theirs is only a name that was made from the players'. */
export function detailChange(offer: Offer, wishes: Wishes): GroupChange[] {
  const { kind, held, theirs } = offer;
  const [from, to] = [held[kind], theirs.group[kind]];
  const newer = isNewer(offer, wishes);
  const chosenThere = kind === "name" ? theirs.group.named : !isSilent(offer);
  if (same(from, to) || !(newer || chosenThere)) return [];
  const taken = newer && isWanted(offer, wishes);
  return [{ key: kind, kind, from, to, newer, taken } as GroupChange];
}

export function withDetailChosen(group: GroupValue, offer: Offer, wishes: Wishes): GroupValue {
  const { kind, held, theirs, joined } = offer;
  const as = (source: GroupValue, count = editsOf(source, kind)): GroupValue => ({
    ...group,
    ...detailOf(source, kind),
    edits: withCount(group.edits, kind, count),
  });
  const declined = isNewer(offer, wishes) && !isWanted(offer, wishes);
  if (isSilent(offer) || declined) return as(held);
  if (!isForced(offer, wishes)) return as(joined);
  // What is forced on an edited detail must outrank that edit wherever it has gone.
  const overrules = editsOf(held, kind) > 0 && !same(held[kind], theirs.group[kind]);
  const least = overrules ? editsOf(held, kind) + 1 : 0;
  return as(theirs.group, Math.max(least, editsOf(joined, kind)));
}
