// Scores, standings and checks from the weights and bounds that the server sent.
// tests/browser/test_preview.py holds this module against the rules package.
import { sum } from "./points.js";

export const teams = (count) =>
  count === 4
    ? [
        [0, 2],
        [1, 3],
      ]
    : [[0], [1], [2]].slice(0, count);
export const isBare = (side) => side.score !== undefined;

const tally = (sides, names) =>
  sum(sides.flatMap((side) => names.map((name) => Number(side[name] ?? 0))));
export const fiysOf = (sides) => tally(sides, ["fiys_played", "fiys_unplayed"]);
const weighed = (side, weights) =>
  sum(Object.keys(weights).map((name) => weights[name] * (side[name] ?? 0)));

export function scoreSide(side, { players, rules }) {
  const played = side.never_opened
    ? rules.values.never_opened * side.seats.length
    : weighed(side, rules.weights);
  const score = side.score ?? played;
  const halved = players.length === 3 && side.seats.length === 2;
  const half = rules.pairStep ? Math.ceil(score / 2 / rules.pairStep) * rules.pairStep : score / 2;
  return { score, halved, share: (halved ? half : score) + 0 };
}

export const isRaised = (total, rules) => total > rules.values.raised_above;
export const opensWith = (total, rules) => rules.opens[Number(isRaised(total, rules))];
const opening = (total, rules) =>
  rules.values[isRaised(total, rules) ? "raised_opening" : "opening"];

export function standing(match, hands) {
  const { target, rubik_line: line } = match.rules.values;
  const seats = [...match.players.keys()];
  let totals = match.start;
  let winners = [];
  const rows = hands.map(({ sides }) => {
    const scores = seats.map(
      (seat) =>
        scoreSide(
          sides.find((side) => side.seats.includes(seat)),
          match,
        ).share,
    );
    const before = totals;
    const counted = !winners.length;
    if (counted) {
      totals = before.map((total, seat) => total + scores[seat]);
      const leaders = teams(seats.length).filter(
        ([seat]) => totals[seat] === Math.max(...totals, target),
      );
      if (leaders.length === 1) [winners] = leaders;
    }
    return { scores, before, totals, counted };
  });
  const step = seats.length === 3 ? 1 / 4 : 1 / 2;
  return {
    rows,
    totals,
    winners,
    rubik: seats.filter(
      (seat) => winners.length && !winners.includes(seat) && totals[seat] <= line,
    ),
    opening: totals.map((total) => opening(total, match.rules)),
    toWin: totals.map((total) => Math.max(target - total, 0)),
    toEscape: totals.map((total) =>
      total > line ? 0 : (Math.floor((line - total) / step) + 1) * step,
    ),
  };
}

/** The refusals that the entry screen's own buttons do not rule out. */
export function contradictions(sides, bounds) {
  return [
    fiysOf(sides) > bounds.fiys && { code: "too_many_fiys", most: bounds.fiys },
    tally(sides, ["clean_twos", "dirty_twos"]) > 1 && { code: "two_twos_canastas" },
  ].filter(Boolean);
}

export const lacksAFiy = (sides, bounds) =>
  sides.some((side) => side.went_out) && !sides.some(isBare) && fiysOf(sides) < bounds.fiys;

export const soloWithoutFiy = (sides, count) =>
  count === 3 &&
  sides.length === 2 &&
  sides.find((side) => side.seats.length === 1 && !isBare(side) && !fiysOf([side]));

export function queries(sides, openings, bounds) {
  const opened = sides.filter((side) => !isBare(side) && !side.never_opened);
  const cards = tally(opened, ["table", "hand"]);
  const solo = soloWithoutFiy(sides, openings.length);
  return [
    cards > bounds.cardPoints.high && {
      code: "over_pack",
      points: cards,
      most: bounds.cardPoints.high,
    },
    bounds.mostCanastas.some(([kinds, most]) => tally(opened, kinds) > most) && {
      code: "too_many_canastas",
    },
    lacksAFiy(sides, bounds) && { code: "out_before_fiys" },
    ...opened.flatMap((side) => sideQueries(side, openings, bounds)),
    solo && { code: "solo_without_fiy", seats: solo.seats },
  ].filter(Boolean);
}

function sideQueries(side, openings, bounds) {
  const { seats, went_out: out, table: points = 0 } = side;
  const canastas = weighed(side, bounds.leastTable);
  const threshold = Math.min(...seats.map((seat) => openings[seat]));
  return [
    points < canastas && { code: "table_too_low", seats, points, least: canastas },
    points < threshold && { code: "below_opening", seats, points, least: threshold },
    out && !canastas && { code: "out_without_canasta", seats },
    out &&
      seats.length === 1 &&
      (side.hand || side.fiys_unplayed) && { code: "out_holding_cards", seats },
  ];
}
