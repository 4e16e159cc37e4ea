// Who is here: whoever has played or waited tonight, and whoever was ticked on this phone since.
import { knownPlayers, playerNamed } from "../../device/group";
import { recall, remember } from "../../device/memory";
import type { Copy } from "../../ledger/copy";
import { type Company, companyAfter, lastSeats } from "../../ledger/round";
import { MOST_HERE } from "../../rules/rota";
import { heldOn, tonight } from "./matches";

const KEY = "company";

interface Kept extends Company {
  /** Tables of four only, with the rest sitting out, rather than tables of three. */
  foursOnly: boolean;
}

const copiesTonight = (): Copy[] => heldOn(tonight()).map(({ copy }) => copy);

/** Until somebody is ticked, `players` are here too. */
export function company(players: string[] = []): Kept {
  const kept = recall<Kept & { evening: string; newcomers?: string[] }>(KEY);
  const ticked = kept?.evening === tonight() ? kept : { here: players, foursOnly: false };
  // A newcomer may have a name that somebody else once had.
  const current = (name: string): string =>
    kept?.newcomers?.includes(name) ? name : playerNamed(name);
  const here = companyAfter(ticked, copiesTonight(), current).slice(-MOST_HERE);
  return { here, foursOnly: ticked.foursOnly };
}

/** Those whom the matches still have here, and this phone does not. */
export function unticked(): string[] {
  const { here } = company();
  return lastSeats(copiesTonight(), playerNamed)
    .filter(([name, , seated]) => seated && !here.includes(name))
    .map(([name]) => name)
    .slice(-MOST_HERE);
}

export function keepCompany(kept: Kept): void {
  const known = knownPlayers();
  const newcomers = kept.here.filter((name) => !known.includes(name));
  const seen = lastSeats(copiesTonight(), playerNamed);
  remember(KEY, { ...kept, newcomers, seen, evening: tonight() });
}
