// The group's players, as the screens offer them and as typed names are read.
import { cleanName, findName } from "../rules/names";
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
