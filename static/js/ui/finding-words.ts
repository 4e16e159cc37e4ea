// The chronicle's findings in words. No Turkish sentence here puts a suffix on a name or a figure.
import { formatPoints } from "../rules/points";
import type { Finding, Kind } from "../stats/findings";
import { decimal } from "./league-table";
import { namesOf } from "./names";
import { listed } from "./phrases";
import { _, N_ } from "./words";

/** A feat is drawn as a large figure over a sentence that says what it counts. */
interface FeatWords {
  figure: string;
  sentence: string;
}

type Messages = [headline: string, sentence: string];

const MESSAGES: Record<Kind, Messages> = {
  champion: [N_("Champion of the year: %(names)s"), N_("The highest strength: %(names)s")],
  evening_winner: [N_("%(names)s won the evening"), N_("The evening's most points: %(names)s")],
  evening_leader: [N_("In the lead: %(names)s"), N_("The most points so far: %(names)s")],
  evening_level: [N_("The evening is all square"), N_("Everybody has the same points")],
  year_comeback: [
    N_("Match of the year: %(names)s won from %(value)s behind"),
    N_("Match of the year: %(names)s won from this far behind"),
  ],
  year_closest: [
    N_("Match of the year: %(names)s won by %(value)s"),
    N_("Match of the year: %(names)s won by this much"),
  ],
  went_rubik: [N_("%(names)s went rubik %(times)s"), N_("Rubiks in one evening: %(names)s")],
  biggest_hand_record: [
    N_("A group record: %(names)s scored %(value)s in one hand"),
    N_("A record hand: %(names)s"),
  ],
  comeback_record: [
    N_("A group record: %(names)s won from %(value)s behind"),
    N_("A record comeback: %(names)s won from this far behind"),
  ],
  winning_streak_record: [
    N_("A group record: %(names)s won %(value)s in a row"),
    N_("A record run of wins: %(names)s"),
  ],
  best_pair: [N_("Pair of the year: %(names)s"), N_("The highest strength as partners: %(names)s")],
  most_rubiks_given: [N_("%(names)s gave the most rubiks"), N_("The most rubiks given: %(names)s")],
  biggest_hand: [
    N_("The year's biggest hand: %(names)s scored %(value)s"),
    N_("The biggest hand: %(names)s"),
  ],
  longest_streak: [
    N_("The year's longest run: %(names)s won %(value)s in a row"),
    N_("The most wins in a row: %(names)s"),
  ],
  twos: [N_("%(names)s made a canasta of twos"), N_("A canasta of twos: %(names)s")],
  most_rubiks_gone: [N_("%(names)s went rubik most often"), N_("The most rubiks gone: %(names)s")],
  new_leader: [
    N_("%(names)s took the lead for %(value)s"),
    N_("New leader of the year: %(names)s"),
  ],
  first_win: [N_("%(names)s won for the first time"), N_("A first win: %(names)s")],
  comeback: [N_("%(names)s won from %(value)s behind"), N_("%(names)s won from this far behind")],
  wins: [N_("%(names)s won %(value)s in a row"), N_("Wins in a row: %(names)s")],
  wins_ended: [
    N_("%(names)s lost after %(value)s wins in a row"),
    N_("A run of wins is over: %(names)s"),
  ],
  losses_ended: [
    N_("%(names)s won at last, after %(value)s losses"),
    N_("%(names)s won after this many losses"),
  ],
  gave_rubiks: [N_("%(names)s gave a rubik %(times)s"), N_("Wins with a rubik: %(names)s")],
  losing_streak_record: [
    N_("A group record: %(names)s lost %(value)s in a row"),
    N_("A record run of losses: %(names)s"),
  ],
  losses: [N_("%(names)s lost %(value)s in a row"), N_("Losses in a row: %(names)s")],
  own_hand: [N_("%(names)s scored %(value)s in one hand"), N_("Their best hand: %(names)s")],
  own_wins: [N_("%(names)s won %(times)s"), N_("Matches won: %(names)s")],
  never_rubik: [
    N_("%(names)s never went rubik in %(value)s matches"),
    N_("Matches without going rubik: %(names)s"),
  ],
  turnout: [N_("%(names)s played %(value)s matches"), N_("Matches played: %(names)s")],
};

/** For equals, where the usual words would make a winner of them. */
const SHARED: Partial<Record<Kind, Messages>> = {
  champion: [N_("%(names)s share the year's title"), N_("Level at the top: %(names)s")],
  evening_winner: [N_("%(names)s shared the evening"), N_("Level at the top: %(names)s")],
  evening_leader: [N_("Level at the top: %(names)s"), N_("Level at the top: %(names)s")],
  best_pair: [
    N_("Joint pair of the year: %(names)s"),
    N_("The joint highest strength as partners: %(names)s"),
  ],
  new_leader: [N_("%(names)s share the lead for %(value)s"), N_("Level at the top: %(names)s")],
};

const TWOS_AGAIN: Messages = [
  N_("%(names)s made a canasta of twos %(times)s"),
  N_("Canastas of twos: %(names)s"),
];

function times(count: number): string {
  if (count === 1) return _("once");
  return count === 2 ? _("twice") : _("%(count)s times", { count });
}

function worded({ kind, players, value, shared }: Finding): Messages {
  const usual = kind === "twos" && value > 1 ? TWOS_AGAIN : MESSAGES[kind];
  const [headline, sentence] = (shared && SHARED[kind]) || usual;
  const names = listed(namesOf(players).sort((a, b) => a.localeCompare(b, "tr")));
  const facts = { names, value, times: times(value) };
  return [_(headline, facts), _(sentence, facts)];
}

function figureOf({ kind, value }: Finding): string {
  if (kind === "champion" || kind === "best_pair") return decimal(value);
  if (kind === "new_leader") return "▲";
  if (kind === "first_win" || (kind === "twos" && value === 1)) return "★";
  return formatPoints(value);
}

/** One line that stands alone, with no full stop: "Elif went rubik twice". */
export const headlineOf = (finding: Finding): string => worded(finding)[0];

export const featOf = (finding: Finding): FeatWords => ({
  figure: figureOf(finding),
  sentence: worded(finding)[1],
});
