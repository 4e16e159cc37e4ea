import { phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { teams } from "../../rules/records";
import { seriesOf } from "../../stats/series";
import { tonight } from "../../ui/evenings";
import { playedMatches, summary } from "../../ui/played";
import { _ } from "../../ui/words";

/**
 * "Tonight 1–0" and "7–5 in all", with the sides in the order of the screen: any winner first.
 * Each is left out where it would add nothing, and both while some matches are missing.
 */
export function seriesLines(copy: Copy): string[] {
  if (!phone.complete || copy.deleted) return [];
  const match = summary(copy);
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
  return score === scoreOf(ever)
    ? [first]
    : [first, _("%(score)s in all", { score: scoreOf(ever) })];
}
