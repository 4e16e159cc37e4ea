// What the chronicle can tell.
import type { RecordName } from "./records";
import type { Summary } from "./summary";

/** The most worth telling first. Each comment says what the finding's `value` is. */
export const KINDS = [
  "champion", // strength
  "evening_winner", // points
  "evening_leader", // points, while one of the evening's matches is still in play
  "evening_level", // the points that everybody has
  "year_comeback", // the match of the year: how far behind its winners were
  "year_closest", // the match of the year: the margin by which it was won
  "went_rubik", // times in one evening
  "biggest_hand_record", // the score
  "comeback_record", // how far behind
  "winning_streak_record", // matches in a row
  "best_pair", // strength
  "most_rubiks_given", // times
  "biggest_hand", // the score
  "longest_streak", // wins in a row
  "twos", // canastas of twos
  "most_rubiks_gone", // times
  "new_leader", // the year
  "first_win", // the matches that it took
  "comeback", // how far behind
  "wins", // in a row
  "wins_ended", // the wins in a row before
  "losses_ended", // the losses in a row before
  "gave_rubiks", // times
  "losing_streak_record", // matches in a row
  "losses", // in a row
  "own_hand", // the player's best score
  "own_wins", // matches won
  "never_rubik", // matches played
  "turnout", // matches played
] as const;

export type Kind = (typeof KINDS)[number];

export interface Finding {
  kind: Kind;
  players: string[];
  value: number;
  /** The players are level with one another, and so none of them has won it alone. */
  shared?: boolean;
  /** Where it happened, if that was in one match, and in which of its hands. */
  match?: Summary;
  hand?: number | undefined;
}

export const recordKind = (name: RecordName): Kind => `${name}_record`;

export const isRecord = ({ kind }: Finding): boolean => kind.endsWith("_record");
