// From whom a form means to the ids that a match seats.
import { checkName } from "../rules/checks";
import { cleanName, findName } from "../rules/names";
import { refuse } from "../rules/problems";
import { type GroupValue, nameIn, playerId, playerWith, withPeople } from "./group";
import { among, leader, newPerson, type Player } from "./people";

/** A person of the group, who stays that person through a rename, or else a name as it was typed. */
export type Entrant = string | { person: string; typed?: string };

/** The player who has this name now, in whatever letter case. */
export function playerCalled({ players }: GroupValue, typed: string): Player | undefined {
  const names = players.map(({ name }) => name);
  return players[findName(typed, names)];
}

/** Undefined for a newcomer. */
export const playerMeant = (group: GroupValue, entrant: Entrant): Player | undefined =>
  typeof entrant === "string" ? playerCalled(group, entrant) : playerWith(group, entrant.person);

/** Empty for a place in which nothing is typed. */
export function entrantName(group: GroupValue, entrant: Entrant): string {
  const typed = typeof entrant === "string" ? entrant : (entrant.typed ?? "");
  return playerMeant(group, entrant)?.name ?? cleanName(typed);
}

/** Of a merged player's ids, the one with the name, which stays theirs if the merge is suspended. */
const idToSeat = (group: GroupValue, player: Player): string =>
  leader(among(group.people, player), "name").id;

/** The group with any newcomers in it, and an id for each entrant. No two may be one player. */
export function enrol<G extends GroupValue>(
  known: G,
  entrants: Entrant[],
): { group: G; people: string[] } {
  let group = known;
  const people: string[] = [];
  for (const entrant of entrants) {
    const name = entrantName(group, entrant);
    checkName(name);
    const player = playerMeant(group, entrant);
    if (player) {
      people.push(idToSeat(group, player));
      continue;
    }
    const newcomer = newPerson(name);
    group = withPeople(group, [...group.people, newcomer]);
    people.push(newcomer.id);
  }
  checkDistinct(group, people);
  return { group, people };
}

export function checkDistinct(group: GroupValue, people: string[]): void {
  const players = people.map((id) => playerId(group, id));
  const twice = players.find((id, at) => players.indexOf(id) < at);
  if (twice)
    refuse("bad_players", "same_name", { name: nameIn(group, twice) }, { field: "players" });
}
