// Names for narrow places. They lose whole words, never part of one.

const SHORT = 10;

const lettersIn = (text: string): number => [...text].length;
const folded = (text: string): string => text.toLocaleLowerCase("tr");

/** Ways to call somebody, the most familiar first. */
function forms(name: string): string[] {
  const [first = "", ...others] = name.split(" ");
  const last = others[others.length - 1];
  if (!last) return [name];
  const initial = lettersIn(last) > 2 ? `${[...last][0] ?? ""}.` : last;
  const words = others.filter((word) => lettersIn(word) > 2).reverse();
  return [first, `${first} ${initial}`, ...words, name];
}

/** Each player's own short name, or else the first form of the name that fits nobody else here. */
export function shortNames(
  names: readonly string[],
  players: readonly { name: string; short: string }[] = [],
): string[] {
  const own = names.map((name) => players.find((player) => player.name === name)?.short ?? "");
  const usual = names.map((name) => (lettersIn(name) > SHORT ? forms(name) : [name]));
  return names.map((name, seat) => {
    if (!own[seat] && usual[seat].length === 1) return name;
    const ofOthers = <T>(values: T[]): T[] => values.filter((_value, at) => names[at] !== name);
    const isFree = (form: string, taken: string[]): boolean =>
      !taken.some((other) => folded(other) === folded(form));
    const claimed = [...ofOthers(own), ...ofOthers([...names])];
    if (own[seat] && isFree(own[seat], claimed)) return own[seat];
    return (
      usual[seat].find((form) => isFree(form, [...claimed, ...ofOthers(usual).flat()])) ?? name
    );
  });
}
