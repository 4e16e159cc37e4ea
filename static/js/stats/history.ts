// Narrowing the list of matches.
import { hasWon, isAbandoned, type Summary, wentRubik } from "./summary";

/** An empty one lets every match through. With a player, `result` is that player's. */
export interface Filters {
  player: string;
  players: string;
  result: string;
}

function hasResult(match: Summary, { player, result }: Filters): boolean {
  const { finished, in_play, rubik, players } = match;
  switch (result) {
    case "in_play":
      return in_play;
    case "finished":
      return finished;
    case "abandoned":
      return isAbandoned(match);
    case "won":
      return !player || hasWon(player, match);
    case "lost":
      return !player || (finished && players.includes(player) && !hasWon(player, match));
    case "rubik":
      return player ? wentRubik(player, match) : rubik.length > 0;
    default:
      return true;
  }
}

/** Those in play come first, whatever their dates. Otherwise the order stays. */
export function history(matches: Summary[], filters: Filters): Summary[] {
  const { player, players, result } = filters;
  return matches
    .filter(
      (match) =>
        match.copy.deleted === (result === "deleted") &&
        (!player || match.everyone.includes(player)) &&
        (!players || match.players.length === Number(players)) &&
        hasResult(match, filters),
    )
    .sort((a, b) => Number(b.in_play) - Number(a.in_play));
}
