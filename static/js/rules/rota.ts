// Seating the next round: turns at sitting out come first, then new partners, then new opponents.
import { combinations, without } from "./lists";
import { sum } from "./points";
import { laterCost, stalenessAfter, type Tables, turnToSitOut } from "./rota-history";

const FEWEST_HERE = 2;
export const MOST_HERE = 12;

export interface Round<Who = string> {
  tables: Who[][];
  out: Who[];
}

/** The ways to seat so many people, as the sizes of the tables. The first seats the most. */
export function layoutsFor(people: number): number[][] {
  if (people < FEWEST_HERE || people > MOST_HERE) return [];
  if (people < 4) return [[people]];
  const fours = Array<number>(Math.floor(people / 4)).fill(4);
  if (people % 4 === 0 || people === 5) return [fours];
  if (people === 6) return [[3, 3], [4, 2], fours];
  const count = fours.length + 1;
  const threes = count * 4 - people;
  return [Array.from({ length: count }, (_, at) => (at < count - threes ? 4 : 3)), fours];
}

/** A fair draw that every phone makes alike from the same names and seed. */
export function drawn(names: string[], seed: string): string[] {
  // The seed is hashed as Java hashes a string. Each lot is then a step of SplitMix32.
  let state = 0;
  for (const letter of seed) state = Math.imul(state, 31) + letter.charCodeAt(0);
  const lots = [...names].sort().map((name) => {
    state += 0x9e3779b9;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return { name, lot: Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) };
  });
  return lots.sort((a, b) => a.lot - b.lot).map(({ name }) => name);
}

/** The three ways in which four can be partners, the given one first. */
export function pairings(table: string[]): Tables {
  if (table.length !== 4) return [table];
  const [first, second, third, fourth] = table;
  return [
    [first, second, third, fourth],
    [first, third, second, fourth],
    [first, second, fourth, third],
  ];
}

/** Every set of people whose turn it is to sit out. Those who are level in the queue give several. */
function sitterChoices(people: string[], count: number, rounds: Tables[]): string[][] {
  const turns = people.map((name) => turnToSitOut(name, rounds));
  const last = [...turns].sort((a, b) => a - b)[count - 1] ?? -1;
  const due = people.filter((_, at) => (turns[at] ?? 0) < last);
  const level = people.filter((_, at) => turns[at] === last);
  return combinations(level, count - due.length).map((chosen) => [...due, ...chosen]);
}

interface Seating {
  tables: Tables;
  cost: number;
}

const cheapest = <T extends Seating>(seatings: T[]): T =>
  seatings.reduce((best, next) => (next.cost < best.cost ? next : best));

/** Finds the freshest seating of all. Each set of people is worked out once, which keeps it quick. */
function seater(staleness: (table: string[]) => number) {
  const known = new Map<string, Seating>();
  function work(people: string[], sizes: number[]): Seating {
    if (sizes.length === 1)
      return cheapest(
        pairings(people).map((table) => ({ tables: [table], cost: staleness(table) })),
      );
    let best: Seating = { tables: [], cost: Infinity };
    // The first person must sit somewhere, so only their tables need trying.
    for (const size of new Set(sizes)) {
      const rest = sizes.filter((_, at) => at !== sizes.indexOf(size));
      for (const others of combinations(people.slice(1), size - 1)) {
        const table = [...people.slice(0, 1), ...others];
        const ours = seat(table, [size]);
        if (ours.cost >= best.cost) continue;
        const theirs = seat(without(people, table), rest);
        const cost = ours.cost + theirs.cost;
        if (cost < best.cost) best = { tables: [...ours.tables, ...theirs.tables], cost };
        if (!cost) return best;
      }
    }
    return best;
  }
  function seat(people: string[], sizes: number[]): Seating {
    const key = people.join("\t");
    const seating = known.get(key) ?? work(people, sizes);
    known.set(key, seating);
    return seating;
  }
  return seat;
}

/**
 * Five can all partner each other once in five rounds, but a careless third round spoils the
 * fifth. This weighs the partnerships that `table` would force on the rounds to come.
 */
function costAheadOfFive(people: string[], table: string[], rounds: Tables[]): number {
  const then = [...rounds, [table]];
  const staleness = stalenessAfter(then);
  const played = (name: string): number =>
    then.filter((round) => round.flat().includes(name)).length;
  const fewest = Math.min(...people.map(played));
  const ahead = people
    .filter((name) => played(name) > fewest)
    .map((name) => Math.min(...pairings(without(people, [name])).map(staleness)));
  return sum(ahead.map(laterCost));
}

/** `sizes` is one of `layoutsFor(here.length)`. The seed settles what the evening so far leaves open. */
export function nextRound(here: string[], sizes: number[], rounds: Tables[], seed: string): Round {
  const people = drawn(here, `${seed} ${rounds.length}`);
  const staleness = stalenessAfter(rounds);
  const seat = seater(staleness);
  const spare = sizes.reduce((left, size) => left - size, people.length);
  const options = sitterChoices(people, spare, rounds).flatMap((out) => {
    const playing = without(people, out);
    if (people.length !== 5) return [{ ...seat(playing, sizes), out }];
    return pairings(playing).map((table) => ({
      tables: [table],
      out,
      cost: staleness(table) + costAheadOfFive(people, table, rounds),
    }));
  });
  const { tables, out } = cheapest(options);
  return { tables: [...tables].sort((a, b) => b.length - a.length), out };
}

/** Two people change places, wherever they are. */
export function swapped({ tables, out }: Round, one: string, other: string): Round {
  function replacement(name: string): string {
    if (name === one) return other;
    return name === other ? one : name;
  }
  const swap = (names: string[]): string[] => names.map(replacement);
  return { tables: tables.map(swap), out: swap(out) };
}
