import type { Copy } from "../../ledger/copy";
import { teams } from "../../rules/records";
import { seriesOf } from "../../stats/series";
import { tonight } from "../../ui/evenings";
import { playedMatches, summary } from "../../ui/played";
import { knowsEvening, knowsPast } from "../../ui/telling";
import { _ } from "../../ui/words";

/**
 * "Tonight 1–0" and "7–5 in all", with the sides in the order of the screen: any winner first.
 * Each is left out where it would add nothing, or where some of its matches are missing.
 */
export function seriesLines(copy: Copy): string[] {
  const match = summary(copy);
  if (!knowsEvening(match.evening) || copy.deleted) return [];
  const { evening, ever } = seriesOf(match, playedMatches());
  const seats = teams(match.players.length).map(([seat]) => seat);
  const won = (seat: number): boolean => match.winners.includes(seat);
  const order = [...seats.filter(won), ...seats.filter((seat) => !won(seat))];
  const scoreOf = (points: number[]): string => order.map((seat) => points[seat]).join("–");
  if (!ever.some(Boolean)) return [];
  const score = scoreOf(evening);
  const first =
    match.evening === tonight()
      ? _("Tonight %(score)s", { score })
      : _("That night %(score)s", { score });
  return score === scoreOf(ever) || !knowsPast(tonight())
    ? [first]
    : [first, _("%(score)s in all", { score: scoreOf(ever) })];
}
