// A year's titles, in words.
import { phone } from "../../device/store";
import type { Line } from "../../rules/league";
import { formatPoints } from "../../rules/points";
import type { Feat } from "../../stats/records";
import type { Summary } from "../../stats/summary";
import { titlesOf } from "../../stats/year";
import { listed, measure, together, wonOf } from "../../ui/league-table";
import { nameOf, namesOf } from "../../ui/names";
import type { Card, CardRow } from "../../ui/picture/card";
import { _, isolated } from "../../ui/words";

/** The group's card, or one player's. */
export function yearCard(matches: Summary[], year: string, player?: string): Card {
  const { champion, own, pair, given, gone, hand, streak, nemesis } = titlesOf(
    matches,
    nameOf,
    player,
  );
  const others = (players: string[]): string[] => namesOf(players.filter((one) => one !== player));
  const row = <T extends Line | Feat | { players: string[] }>(
    title: string,
    holders: T[],
    figure: (first: T) => string | number,
    detail?: (holder: T) => string,
  ): CardRow[] => {
    if (!holders.length) return [];
    const names = holders.flatMap((one) => others("members" in one ? one.members : one.players));
    // Equals may have got there by different numbers of matches.
    const [said, differently] = new Set(holders.map((one) => detail?.(one)));
    const shown = { title, names: listed([...new Set(names)]), figure: `${figure(holders[0])}` };
    return [{ ...shown, detail: differently ? undefined : said }];
  };
  const value = (feat: Feat): string => formatPoints(feat.value);
  const strength = (line: Line): string => measure(line);
  const pairs = pair.map(({ members }) => together(others(members))).join(" · ");
  const count = matches.filter(({ finished }) => finished).length;
  const crowned = champion.some(({ members }) => !player || members[0] === player);
  const [first] = row(
    crowned ? _("Champion") : _("League table"),
    own ? [own] : champion,
    (line) => `${_("Strength")} ${measure(line)}`,
    wonOf,
  );
  // A year too thin for a champion still had its matches.
  const head: CardRow = first
    ? { ...first, won: crowned }
    : { title: _("Played"), names: "", figure: String(count) };
  if (own)
    head.names = crowned
      ? isolated(nameOf(own.members[0]))
      : _("No. %(rank)s in the table", { ...own });
  const rows = [
    head,
    ...row(player ? _("Best partner") : _("Best pair"), pair, strength, wonOf).map((best) => ({
      ...best,
      names: pairs,
    })),
    ...row(
      _("Nemesis"),
      nemesis,
      ({ won, lost }) =>
        nemesis.every((rival) => rival.won === won) ? `${lost}–${won}` : `+${lost - won}`,
      ({ won, lost }) => _("ahead by %(count)s", { count: lost - won }),
    ),
    ...row(player ? _("Rubiks given") : _("Most rubiks given"), given, (line) => line.rubiksGiven),
    ...row(
      player ? _("Rubiks suffered") : _("Most rubiks gone"),
      gone,
      (line) => line.rubiksSuffered,
    ),
    ...row(_("Biggest hand"), hand, value),
    ...row(_("Most wins in a row"), streak, value),
  ];
  const { group } = phone;
  return {
    headline: player ? `${isolated(nameOf(player))} · ${year}` : _("Our %(year)s", { year }),
    footer: [group?.named && group.name, !player && first && _("Matches: %(count)s", { count })]
      .filter(Boolean)
      .join(" · "),
    fileName: `kanasta-${year}`,
    rows,
  };
}
