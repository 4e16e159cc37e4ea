// Who is here: whoever has played or waited tonight, and whoever was ticked on this phone since.
import { openGroup } from "../device/phone";
import { recall, remember } from "../device/memory";
import type { Copy } from "../ledger/copy";
import type { Entrant } from "../ledger/enrolling";
import { companyAfter, type LastSeat, lastSeats, type Ticks } from "../ledger/round";
import { findName } from "../rules/names";
import { MOST_HERE } from "../rules/rota";
import { copiesOn, tonight } from "./evenings";
import { chosenEntrant, nameOfEntrant, typedEntrant, withId } from "./who";

const KEY = "company";

export interface Company {
  here: Entrant[];
  /** Tables of four only, with the rest sitting out, rather than tables of three. */
  foursOnly: boolean;
  /** Six play as four and two, rather than as three and three. */
  tableOfTwo?: boolean | undefined;
}

type Kept = Company & Ticks<Entrant> & { evening?: string };

const copiesTonight = (): Copy[] => [...copiesOn(tonight())].reverse();

/** Until somebody is ticked, the people in `seated` are here too. */
export function company(seated: string[] = []): Company {
  const kept = recall<Kept>(KEY);
  const untouched: Kept = { here: seated.map(chosenEntrant), foursOnly: false };
  const { here, seen = [], foursOnly, tableOfTwo } = kept?.evening === tonight() ? kept : untouched;
  const ticks = {
    here: here.map(nameOfEntrant),
    seen: seen.map(([who, ...seat]): LastSeat => [nameOfEntrant(who), ...seat]),
  };
  const names = companyAfter(openGroup(), ticks, copiesTonight());
  return { here: names.slice(-MOST_HERE).map(typedEntrant), foursOnly, tableOfTwo };
}

/** The names of those whom the matches still have here, and this phone does not. */
export function unticked(): string[] {
  const here = company().here.map(nameOfEntrant);
  return lastSeats(openGroup(), copiesTonight())
    .filter(([name, , stayed]) => stayed && !here.includes(name))
    .map(([name]) => name)
    .slice(-MOST_HERE);
}

export function keepCompany({ here, foursOnly, tableOfTwo }: Company): void {
  const kept: Kept = {
    here: here.map(withId),
    seen: lastSeats(openGroup(), copiesTonight()).map(([name, ...seat]) => [
      typedEntrant(name),
      ...seat,
    ]),
    foursOnly,
    tableOfTwo,
    evening: tonight(),
  };
  remember(KEY, kept);
}

export function addToCompany(entrants: Entrant[]): void {
  const now = company();
  const here = [...now.here];
  for (const entrant of entrants)
    if (findName(nameOfEntrant(entrant), here.map(nameOfEntrant)) < 0) here.push(entrant);
  keepCompany({ ...now, here });
}
