// Matches for the tests of figures. Each name is a letter.
import { type Copy, newCopy } from "../../../static/js/ledger/copy";
import { NEW_GROUP } from "../../../static/js/ledger/group";
import { type Side, teams } from "../../../static/js/rules/records";
import { STANDARD } from "../../../static/js/rules/values";
import { type Summary, summaryOf } from "../../../static/js/stats/summary";

export const on = (evening: string): Partial<Copy> => ({ started: `${evening}T20:00:00+03:00` });

/** The first seat wins. */
export const match = (seats: string, details: Partial<Copy> = {}, loser = 200): Summary =>
  summaryOf(
    NEW_GROUP,
    newCopy({
      seated: [...seats],
      rules: STANDARD,
      started: "2026-03-01T20:00:00+03:00",
      result: [...seats].map((_name, seat) =>
        teams(seats.length)[0].includes(seat) ? 260 : loser,
      ),
      ...details,
    }),
  );

export const results = (text: string, details: Partial<Copy> = {}): Summary[] =>
  text.split(" ").map((seats) => match(seats, details));

export const rubik = (seats: string): Summary => match(seats, {}, 0);

export const ofHands = (seats: string, hands: Side[][], details: Partial<Copy> = {}): Summary =>
  match(seats, {
    result: null,
    hands: hands.map((sides, index) => ({
      ...{ id: `h${index}`, twins: [], place: [index + 1], state: "live", edits: {} },
      ...{ dealer: null, trump: null, corrections: [], sides },
    })),
    ...details,
  });

export const played = (seats: string, ...hands: number[][]): Summary =>
  ofHands(
    seats,
    hands.map((scores) => scores.map((score, at) => ({ seats: teams(seats.length)[at], score }))),
  );
