// What this phone last made of the group's name, rules and players' names, so that a loss is noticed.
import { type GroupValue, type TypedNames } from "../ledger/group";
import { playerWith, withName, withNames, withRules } from "../ledger/group";
import type { Change } from "../ledger/meeting";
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
  const names = after.players.flatMap(({ ids }) => [`rename ${ids}`, `short ${ids}`]);
  for (const key of ["name", ...rules, ...names])
    if ((detailOf(before, key) ?? "") !== detailOf(after, key)) own[key] = detailOf(after, key);
  remember(KEY, own);
}

/** Each is `from` this phone's value `to` the one that stands. */
export const lostDetails = (group: GroupValue): Change[] =>
  Object.entries(recall<Details>(KEY) ?? {}).flatMap(([key, from]) => {
    const [[kind, which], to] = [key.split(" "), detailOf(group, key)];
    if (to === undefined || to === from) return [];
    const values =
      kind === "rules"
        ? { from: { ...group.rules, [which]: from }, to: group.rules }
        : { from, to, player: playerOf(group, which)?.name };
    return { key, kind, ...values } as Change;
  });

/** The names of those whom this phone took for one player, and who have been parted since. */
export const lostMerges = (group: GroupValue): string[][] =>
  Object.keys(recall<Details>(KEY) ?? {})
    .map((key) => (key.split(" ")[1] ?? "").split(","))
    .map((ids) => [...new Set(ids.flatMap((id) => playerWith(group, id)?.name ?? []))])
    .filter(({ length }) => length > 1);

/** The group with all that this phone has lost given back. */
export function withOwnDetails(group: GroupValue): GroupValue {
  const [typed, rules] = [new Map() as TypedNames, { ...group.rules }];
  for (const lost of lostDetails(group))
    if (lost.kind === "rules") {
      const rule = lost.key.split(" ")[1] as RuleName;
      Object.assign(rules, { [rule]: lost.from[rule] });
    } else if (lost.player) {
      const detail = lost.kind === "short" ? "short" : "name";
      typed.set(lost.player, { ...typed.get(lost.player), [detail]: lost.from });
    } else group = withName(group, lost.from);
  return withNames(withRules(group, rules), typed);
}

/** What stands is then no longer this phone's to lose. */
export function acceptLostDetails(group: GroupValue): void {
  const own = Object.entries(recall<Details>(KEY) ?? {});
  remember(KEY, Object.fromEntries(own.filter(([key, value]) => detailOf(group, key) === value)));
}
