// The group's players, as the screens offer them and as typed names are read.
import { checkName } from "../rules/checks";
import { cleanName, findName } from "../rules/names";
import { refuseOver } from "../rules/problems";
import { FORMER_NAMES, SHORT_NAME_LENGTH } from "../rules/values";
import type { Copy } from "./copy";

export interface Player {
  name: string;
  short: string;
  former: string[];
}

/** Those who played last come first. A match that is not sent yet may have newcomers. */
export const knownNames = (latest: Copy[], players: Player[]): string[] => [
  ...new Set([...latest.flatMap((copy) => copy.players), ...players.map(({ name }) => name)]),
];

/** The known player whom `typed` names, now or formerly, or else the name of a newcomer. */
export function nameFor(typed: string, known: string[], players: Player[]): string {
  const index = findName(typed, known);
  if (index >= 0) return known[index];
  return players.find(({ former }) => findName(typed, former) >= 0)?.name ?? cleanName(typed);
}

export function withNewcomers(players: Player[], copies: Copy[]): Player[] {
  const names = new Set(
    copies.flatMap((copy) => [...copy.players, ...copy.stints.map(({ name }) => name)]),
  );
  for (const { name } of players) names.delete(name);
  return [...players, ...[...names].map((name) => ({ name, short: "", former: [] }))];
}

/** The players with what was typed for each. A player keeps former names, so that no old file brings one back. */
export function renamed(
  players: Player[],
  typed: Partial<Record<string, Partial<Player>>>,
): Player[] {
  const after = players.map((player) => {
    const wanted = { ...player, ...typed[player.name] };
    const [name, short] = [wanted.name, wanted.short].map(cleanName);
    const former = [...new Set([...player.former, player.name])].filter((old) => old !== name);
    return { name, short, former: former.slice(-FORMER_NAMES) };
  });
  after.forEach((player, index) => {
    if (!typed[players[index].name]) return;
    checkName(
      player.name,
      after.filter((other) => other !== player).map(({ name }) => name),
    );
    const shorts = after.filter((other) => other !== player).map(({ short }) => short);
    if (player.short) checkName(player.short, shorts);
    refuseOver(SHORT_NAME_LENGTH, Array.from(player.short).length, "long_short_name");
  });
  return after;
}
