// A typed name that may be a known player's old name, or another spelling, is asked about.
import { knownPlayers } from "../device/group";
import { latestMatches, phone } from "../device/store";
import { isInPlay } from "../ledger/sheet";
import { cleanName, findName, spellsAlike } from "../rules/names";
import { ask, type Choice } from "./ask";
import { _ } from "./words";

const MOST_OFFERED = 3;

/** A name that is only in the match in play may well be the typo that is being mended. */
const hasPlayed = (name: string): boolean =>
  latestMatches().some((copy) => copy.players.includes(name) && !isInPlay(copy));

/** Each typed name as the group spells it. */
export const spelt = (names: string[], known = knownPlayers()): string[] =>
  names.map((name) => known[findName(name, known)] ?? cleanName(name));

/** The players' current names, or newcomers' names, in the order typed. Undefined on cancel. */
export async function whoIs(typed: string[]): Promise<string[] | undefined> {
  const known = knownPlayers();
  const players = (phone.group?.players ?? []).filter(({ name }) => known.includes(name));
  const names = spelt(typed, known);
  for (const [at, name] of names.entries()) {
    if (!name || known.includes(name)) continue;
    // Somebody who is at this table already cannot be meant.
    const likely = players
      .filter(
        (one) =>
          findName(name, one.former) >= 0 || (spellsAlike(name, one.name) && hasPlayed(one.name)),
      )
      .filter((one) => !names.includes(one.name))
      .slice(0, MOST_OFFERED);
    if (!likely.length) continue;
    const answer = await ask(
      _("Who is “%(name)s”?", { name }),
      [],
      [
        ...likely.map((one): Choice<string> => [one.name, one.name]),
        [_("A new player"), name],
        [_("Cancel")],
      ],
    );
    if (answer === undefined) return undefined;
    names[at] = answer;
  }
  return names;
}
