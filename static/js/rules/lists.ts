// What arrays lack.

export const countOf = <T>(wanted: T, all: T[]): number =>
  all.filter((one) => one === wanted).length;

/** Each of `taken` removes one of its kind. */
export function without<T>(held: T[], taken: T[]): T[] {
  const rest = [...held];
  for (const one of taken) if (rest.includes(one)) rest.splice(rest.indexOf(one), 1);
  return rest;
}

export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

/** Every way to choose `count` of the items, each in their order. */
export const combinations = <T>(items: T[], count: number): T[][] =>
  count
    ? items.flatMap((item, at) =>
        combinations(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]),
      )
    : [[]];
