// What players write down: a match, its hands, and each side's figures.
import { sum } from "./points";
import { CANASTAS, type CARD_POINTS, type COUNTS, type FLAGS } from "./values";
import { SIDE_FIELDS, type STANDARD } from "./values";

export { CANASTAS, CARD_POINTS, COUNTS, FLAGS, SIDE_FIELDS } from "./values";

export type Canasta = (typeof CANASTAS)[number];
export type Count = (typeof COUNTS)[number];
export type Flag = (typeof FLAGS)[number];
export type CardPoints = (typeof CARD_POINTS)[number];
export type SideField = (typeof SIDE_FIELDS)[number];
/** `raised_stays` is there only when true, as in a file, so that equal rules have equal JSON. */
export type HouseRules = typeof STANDARD & { raised_stays?: true };

/** One player or two partners in one hand. A `score` stands instead of all other figures. */
export interface Side
  extends Partial<Record<Count | CardPoints | "score", number>>, Partial<Record<Flag, boolean>> {
  seats: number[];
}

export interface Hand {
  id?: string;
  sides: Side[];
  dealer: number | null;
  trump: string | null;
}

export interface Match {
  players: string[];
  hands: Hand[];
  /** Empty, or a total carried over from paper for every seat. */
  start: number[];
  rules: HouseRules;
  first_dealer: number;
  /** The final totals of a past result, which has no hands. */
  result: number[] | null;
}

export const seatsOf = (playerCount: number): number[] => [...Array(playerCount).keys()];

/** The seats that share a total for the whole match. */
export const teams = (playerCount: number): number[][] =>
  playerCount === 4
    ? [0, 1].map((seat) => [seat, seat + 2])
    : seatsOf(playerCount).map((seat) => [seat]);

export const startingTotals = ({ start, players }: Match): number[] =>
  start.length ? start : players.map(() => 0);

/** A figure as a number: 0 where it was left out, 1 for a flag that is set. */
export const figure = (side: Side, field: SideField): number => Number(side[field] ?? 0);

export const totalOf = (sides: Side[], fields: readonly SideField[]): number =>
  sum(sides.flatMap((side) => fields.map((field) => figure(side, field))));

export const isBare = (side: Side): boolean => side.score != null;
export const canastasOf = (...sides: Side[]): number => totalOf(sides, CANASTAS);
export const twosOf = (...sides: Side[]): number => totalOf(sides, ["clean_twos", "dirty_twos"]);
export const fiysOf = (...sides: Side[]): number =>
  totalOf(sides, ["fiys_played", "fiys_unplayed"]);

/** Whether this is the pair among three, who split their score. */
export const isHalved = (side: Side, playerCount: number): boolean =>
  playerCount === 3 && side.seats.length === 2;

/** The fields that were filled in. */
export const filledFields = (side: Side): SideField[] =>
  SIDE_FIELDS.filter((field) => (field === "score" ? isBare(side) : figure(side, field) !== 0));

/** With three players, the side that played alone against a pair. */
export const soloOf = ({ sides }: Pick<Hand, "sides">): Side | undefined =>
  `${sides.map(({ seats }) => seats.length).sort()}` === "1,2"
    ? sides.find(({ seats }) => seats.length === 1)
    : undefined;
