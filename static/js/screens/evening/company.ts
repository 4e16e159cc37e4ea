// Who is here. It stays on the phone that ticked them, and lasts for the evening.
import { recall, remember } from "../../device/memory";
import { playerNamed } from "../../device/group";
import { MOST_HERE } from "../../rules/rota";
import { playedTonight, tonight } from "./briefs";

export interface Company {
  here: string[];
  /** Tables of four only, with the rest sitting out, rather than tables of three. */
  foursOnly: boolean;
}

const KEY = "company";

export function tickedCompany(): Company | undefined {
  const kept = recall<Company & { evening: string }>(KEY);
  if (kept?.evening !== tonight()) return undefined;
  return { ...kept, here: [...new Set(kept.here.map(playerNamed))] };
}

/** Until somebody is ticked: `players`, and whoever has played tonight. */
export function company(players: string[] = []): Company {
  const seen = playedTonight()
    .reverse()
    .flatMap((match) => match.players);
  const here = [...new Set([...players, ...seen])].slice(0, MOST_HERE);
  return tickedCompany() ?? { here, foursOnly: false };
}

export function keepCompany(kept: Company): void {
  remember(KEY, { ...kept, evening: tonight() });
}
