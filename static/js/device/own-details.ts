// What this phone last made of the group's name, rules and players' names, so that a loss is noticed.
import { type GroupValue, type TypedNames } from "../ledger/group";
import { playerWith, withName, withNames, withRules } from "../ledger/group";
import type { GroupChange } from "../ledger/meeting";
import type { Player } from "../ledger/people";
import type { RuleName } from "../rules/house";
import { recall, remember } from "./memory";

/** By keys such as "name", "rules target", "rename IDS" and "short IDS". */
type Details = Record<string, unknown>;

const KEY = "own-details";

/** Nobody, once another merge has been made or suspended: that is no loss of a name. */
const playerOf = ({ players }: GroupValue, ids: string): Player | undefined =>
  players.find((player) => String(player.ids) === ids);

function detailOf(group: GroupValue, key: string): unknown {
  const [kind, which] = key.split(" ");
  if (kind === "name") return group.named ? group.name : "";
  if (kind === "rules") return group.rules[which as RuleName];
  return playerOf(group, which)?.[kind === "short" ? kind : "name"];
}

export function noteOwnDetails(before: GroupValue, after: GroupValue): void {
  const own = recall<Details>(KEY) ?? {};
  const rules = Object.keys(before.rules).map((rule) => `rules ${rule}`);
  // A newcomer's name replaced none, so a later rename is no loss.
  const known = after.players.filter(({ ids }) => ids.some((id) => playerWith(before, id)));
  const names = known.flatMap(({ ids }) => [`rename ${ids}`, `short ${ids}`]);
  for (const key of ["name", ...rules, ...names])
    if ((detailOf(before, key) ?? "") !== detailOf(after, key)) own[key] = detailOf(after, key);
  remember(KEY, own);
}

/** Each is `from` this phone's value `to` the one that stands. */
export const lostDetails = (group: GroupValue): GroupChange[] =>
  Object.entries(recall<Details>(KEY) ?? {}).flatMap(([key, from]) => {
    const [[kind, which], to] = [key.split(" "), detailOf(group, key)];
    if (to === undefined || to === from) return [];
    const values =
      kind === "rules"
        ? { from: { ...group.rules, [which]: from }, to: group.rules }
        : { from, to, player: playerOf(group, which)?.name };
    return { key, kind, ...values } as GroupChange;
  });

/** The names of those whom this phone took for one player, and who have been parted since. */
export const lostMerges = (group: GroupValue): string[][] =>
  Object.keys(recall<Details>(KEY) ?? {})
    .map((key) => (key.split(" ")[1] ?? "").split(","))
    .map((ids) => [...new Set(ids.flatMap((id) => playerWith(group, id)?.name ?? []))])
    .filter(({ length }) => length > 1);

/** The group with all that this phone has lost given back. */
export function withOwnDetails(group: GroupValue): GroupValue {
  const typed: TypedNames = new Map();
  const rules = { ...group.rules };
  for (const lost of lostDetails(group)) {
    const [, which] = lost.key.split(" ");
    if (lost.kind === "name") group = withName(group, lost.from);
    else if (lost.kind === "rules") Object.assign(rules, { [which]: lost.from[which as RuleName] });
    else {
      const [id] = which.split(",");
      typed.set(id, { ...typed.get(id), [lost.kind === "short" ? "short" : "name"]: lost.from });
    }
  }
  return withNames(withRules(group, rules), typed);
}

/** What stands is then no longer this phone's to lose. */
export function acceptLostDetails(group: GroupValue): void {
  const own = Object.entries(recall<Details>(KEY) ?? {});
  remember(KEY, Object.fromEntries(own.filter(([key, value]) => detailOf(group, key) === value)));
}
