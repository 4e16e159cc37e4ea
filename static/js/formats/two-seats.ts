// A match that seats one player twice. A file goes by names, so each seat needs one of its own.
// scorekeeper/formats/two_seats.py does the same.
import { findName, numbered } from "../rules/names";
import { teams } from "../rules/records";
import type { Fields } from "./values";

/** A name that comes again in a later seat gets a number, so that it is none of the `others`. */
export function toldApart(names: string[], others: string[] = []): string[] {
  const taken = [...names, ...others];
  return names.map((name, seat) => {
    if (names.lastIndexOf(name) === seat) return name;
    const label = numbered(name, (wanted) => findName(wanted, taken) >= 0);
    taken.push(label);
    return label;
  });
}

/** The `history.same_player` of a match whose seats have these names and labels. */
export const samePlayer = (names: string[], labels: string[]): Fields =>
  Object.fromEntries(
    labels.flatMap((label, seat) => (label === names[seat] ? [] : [[label, names[seat]]])),
  );

const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length <= 4 && value.every((name) => typeof name === "string");

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Release 1.2 wrote the name twice, and so only the later seat's total. The other becomes 0. */
export function withSeatsToldApart(fields: Fields): Fields {
  const { players: names, result, history = {} } = fields;
  const written = ["format", "id", "started", "rules"].every((field) => field in fields);
  if (!written || !isNames(names) || !isObject(history) || new Set(names).size === names.length)
    return fields;
  const players = toldApart(names);
  const mended = withSidesToldApart({ ...fields, history }, names, players) as Fields;
  mended.players = players;
  mended.history = { ...(mended.history as Fields), same_player: samePlayer(names, players) };
  if (isObject(result)) {
    const lost = teams(names.length).filter((team) => !team.some((at) => players[at] in result));
    mended.result = { ...Object.fromEntries(lost.map(([at]) => [players[at], 0])), ...result };
  }
  return mended;
}

/** In every hand, wherever it stands, a name means the first of its seats that is still free. */
function withSidesToldApart(value: unknown, names: string[], labels: string[]): unknown {
  const within = (item: unknown): unknown => withSidesToldApart(item, names, labels);
  if (Array.isArray(value)) return value.map(within);
  if (!isObject(value)) return value;
  if (!Array.isArray(value.sides))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, within(item)]));
  const free = teams(names.length).flat();
  function label(name: string): string {
    const at = free.findIndex((seat) => names[seat] === name);
    return at < 0 ? name : labels[free.splice(at, 1)[0]];
  }
  const sides = value.sides.map((side: unknown) =>
    isObject(side) && isNames(side.players) ? { ...side, players: side.players.map(label) } : side,
  );
  return { ...value, sides };
}
