// A year's titles in words, for the screen and for the picture alike.
import { phone } from "../../device/phone";
import { formatPoints } from "../../rules/points";
import { chronicle } from "../../stats/chronicle";
import type { Finding, Kind } from "../../stats/findings";
import { playersIn, sidesByTotal, type Summary } from "../../stats/summary";
import { titlesOf } from "../../stats/year";
import { day } from "../../ui/dates";
import { decimal, measure, wonOf } from "../../ui/league-table";
import { nameOf, namesOf } from "../../ui/names";
import { listed } from "../../ui/phrases";
import type { Card, CardRow } from "../../ui/picture/card";
import { _, isolated, N_ } from "../../ui/words";

export interface Title extends CardRow {
  /** The names of those who hold it, for their discs. None where there are too many. */
  people: string[];
  /** Where it happened, if that was in one match. */
  match?: Summary | undefined;
}

export interface YearCard extends Card {
  /** The first is the champion's, if there is one. */
  rows: Title[];
}

const MOST_DISCS = 4;

type Unit = (value: number) => string;

const strength: Unit = (value) => `${_("Strength")} ${decimal(value)}`;
const points: Unit = (value) =>
  value === 1 ? _("1 point") : _("%(points)s points", { points: formatPoints(value) });
const behind: Unit = (value) => _("from %(points)s points behind", { points: formatPoints(value) });
const margin: Unit = (value) => _("won by %(margin)s", { margin: points(value) });
const games: Unit = (count) => (count === 1 ? _("1 match") : _("%(count)s matches", { count }));
const times: Unit = (count) => (count === 1 ? _("once") : _("%(count)s times", { count }));

/** Every kind that the chronicle finds in a year. */
const TITLES: Partial<Record<Kind, [title: string, unit: Unit]>> = {
  champion: [N_("Champion"), strength],
  year_comeback: [N_("Match of the year"), behind],
  year_closest: [N_("Match of the year"), margin],
  best_pair: [N_("Best pair"), strength],
  most_rubiks_given: [N_("Most rubiks given"), times],
  most_rubiks_gone: [N_("Most rubiks gone"), times],
  biggest_hand: [N_("Biggest hand"), points],
  longest_streak: [N_("Most wins in a row"), games],
  twos: [N_("Twos canastas"), times],
  wins: [N_("Wins in a row"), games],
  comeback: [N_("A comeback"), behind],
  gave_rubiks: [N_("Rubiks given"), times],
  own_hand: [N_("Their best hand"), points],
  own_wins: [N_("Wins"), games],
  never_rubik: [N_("Never went rubik"), games],
  turnout: [N_("A regular at the table"), games],
};

function held(title: string, players: string[], figure: string, detail?: string): Title {
  const people = namesOf([...new Set(players)]).sort((a, b) => a.localeCompare(b, "tr"));
  return {
    title,
    people: people.length > MOST_DISCS ? [] : people,
    names: listed(people),
    figure,
    detail,
  };
}

/** The match of the year is named by its result too, the winners' total first. */
function whereOf(kind: Kind, match: Summary): string {
  const { evening, totals } = match;
  if (!kind.startsWith("year_")) return day(evening);
  const sides = sidesByTotal(match);
  const result = sides.map(([seat]) => formatPoints(totals[seat])).join("–");
  const names = listed(namesOf(playersIn(sides.slice(1).flat(), match)));
  return `${day(evening)} · ${_("%(result)s against %(names)s", { result, names })}`;
}

function titleOf({ kind, players, value, match }: Finding): Title[] {
  const words = TITLES[kind];
  if (!words) return [];
  const [title, unit] = words;
  const detail = match && whereOf(kind, match);
  return [{ ...held(_(title), players, unit(value), detail), match, won: kind === "champion" }];
}

/** The group's titles, and then a line for each regular whom they leave with nothing to be proud of. */
function groupTitles(matches: Summary[], year: string): Title[] {
  const { findings, prides } = chronicle({ year }, matches);
  const own = [...prides].flatMap(([player, pride]) =>
    findings.includes(pride) ? [] : { ...pride, players: [player] },
  );
  return [...findings, ...own].flatMap(titleOf);
}

function playerTitles(matches: Summary[], year: string, player: string): Title[] {
  const { champion, own, pair, given, gone, hand, streak, nemesis } = titlesOf(
    matches,
    nameOf,
    player,
  );
  if (!own) return [];
  const won = champion.includes(own);
  const place = won ? _("Champion") : _("No. %(rank)s in the table", { rank: own.rank });
  const head = held(place, [player], `${_("Strength")} ${measure(own)}`, wonOf(own));
  const pride = chronicle({ year }, matches).prides.get(player);
  const titles: Title[] = [
    { ...head, won },
    ...pair.map((line) => {
      const partner = line.members.filter((one) => one !== player);
      return held(_("Best partner"), partner, `${_("Strength")} ${measure(line)}`, wonOf(line));
    }),
    ...nemesis.map(({ players, won, lost }) =>
      held(
        _("Nemesis"),
        [players[1]],
        _("ahead by %(margin)s", { margin: games(lost - won) }),
        `${lost}–${won}`,
      ),
    ),
    ...given.map((line) => held(_("Rubiks given"), [], times(line.rubiksGiven))),
    ...gone.map((line) => held(_("Rubiks suffered"), [], times(line.rubiksSuffered))),
    ...hand.slice(0, 1).map(({ value }) => held(_("Biggest hand"), [], points(value))),
    ...streak.slice(0, 1).map(({ value }) => held(_("Most wins in a row"), [], games(value))),
  ];
  return pride && BEYOND_OWN_BESTS.includes(pride.kind) ? [...titles, ...titleOf(pride)] : titles;
}

/** The prides that a player's own bests do not already tell. */
const BEYOND_OWN_BESTS: Kind[] = [
  "year_comeback",
  "year_closest",
  "twos",
  "comeback",
  "never_rubik",
  "turnout",
];

/** The group's card, or one player's. `matches` are the year's. */
export function yearCard(matches: Summary[], year: string, player?: string): YearCard {
  const count = matches.filter(({ finished }) => finished).length;
  const rows = player ? playerTitles(matches, year, player) : groupTitles(matches, year);
  // A year too thin for a champion still had its matches.
  const isHeaded = Boolean(player) || rows[0]?.won;
  const { group } = phone;
  return {
    headline: player ? `${isolated(nameOf(player))} · ${year}` : _("Our %(year)s", { year }),
    footer: [group?.named && group.name, !player && isHeaded && games(count)]
      .filter(Boolean)
      .join(" · "),
    fileName: `kanasta-${year}`,
    rows: isHeaded ? rows : [held(_("All told"), [], games(count)), ...rows],
  };
}
