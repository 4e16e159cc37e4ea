// Whom a form or an address means. A known player is held by id from the moment they are named, so
// that a rename on another phone cannot put somebody else in their place.
import { useMemo } from "preact/hooks";
import { knownPlayers } from "../device/group";
import { latestMatches } from "../device/store";
import { openGroup, phone } from "../device/phone";
import { type Entrant, entrantName, playerCalled, playerMeant } from "../ledger/enrolling";
import { playerWith } from "../ledger/group";
import type { Player } from "../ledger/people";
import { isInPlay } from "../ledger/sheet";
import { cleanName, findName, spellsAlike } from "../rules/names";
import { ask, type Choice } from "./ask";
import { nameOf, playerOf, playersOf } from "./names";
import { _ } from "./words";

const MOST_OFFERED = 3;

export function typedEntrant(typed: string): Entrant {
  const player = playerCalled(openGroup(), typed);
  return player ? { person: player.id, typed } : typed;
}

export const chosenEntrant = (person: string): Entrant => ({ person, typed: nameOf(person) });

/** For a name that was a newcomer's when it was typed, and may be a player's by now. */
export const withId = (entrant: Entrant): Entrant =>
  typeof entrant === "string" ? typedEntrant(entrant) : entrant;

/** As the group spells it now. */
export const nameOfEntrant = (entrant: Entrant): string => entrantName(openGroup(), entrant);

/** What a box shows: the text as it was typed, unless its player has been renamed since. */
export function textOf(entrant: Entrant): string {
  if (typeof entrant === "string") return entrant;
  const { typed = "" } = entrant;
  const name = nameOfEntrant(entrant);
  return findName(typed, [name]) >= 0 ? typed : name;
}

const onceCalled = (name: string, { former }: Player): boolean => findName(name, former) >= 0;

/** A name that is only in the match in play may well be the typo that is being mended. */
const hasPlayed = ({ id }: Player): boolean =>
  latestMatches().some((copy) => playersOf(copy.seated).includes(id) && !isInPlay(copy));

/** Asks about each name that may be a known player's old one, or another spelling. Undefined on cancel. */
export async function whoIs(entrants: Entrant[]): Promise<Entrant[] | undefined> {
  const group = openGroup();
  const ids = knownPlayers();
  const known = group.players.filter(({ id }) => ids.includes(id));
  const meant = entrants.map(withId);
  for (const [at, entrant] of meant.entries()) {
    const name = entrantName(group, entrant);
    if (!name || known.some((player) => player.name === name)) continue;
    const atTable = meant.map((other) => playerMeant(group, other));
    const likely = known
      .filter((one) => onceCalled(name, one) || (spellsAlike(name, one.name) && hasPlayed(one)))
      .filter((one) => !atTable.includes(one))
      .slice(0, MOST_OFFERED);
    if (!likely.length) continue;
    const answer = await ask(
      _("Who is “%(name)s”?", { name }),
      [],
      [
        ...likely.map(({ id }): Choice<Entrant> => [nameOf(id), chosenEntrant(id)]),
        [_("A new player"), entrant],
        [_("Cancel")],
      ],
    );
    if (answer === undefined) return undefined;
    meant[at] = answer;
  }
  return meant;
}

/** By id, or by the name that they have or had. Somebody who has played comes before one who has not. */
function findPlayer(text: string): Player | undefined {
  const group = openGroup();
  const bearer = playerWith(group, text) ?? playerCalled(group, text);
  if (bearer && knownPlayers().includes(bearer.id)) return bearer;
  return group.players.find((player) => onceCalled(text, player)) ?? bearer;
}

/** The standing id of whoever an address means. If that is nobody, its text stands in. */
export function usePlayerAsked(asked: string | null): string {
  const text = cleanName(asked ?? "");
  const found = text ? findPlayer(text) : undefined;
  const id = useMemo(() => found?.id, [text, Boolean(found), phone.group?.uid]);
  return id ? playerOf(id) : text;
}
