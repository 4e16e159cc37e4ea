/** Every way to choose `count` of the items, each in their order. */
export const combinations = <T>(items: T[], count: number): T[][] =>
  count
    ? items.flatMap((item, at) =>
        combinations(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]),
      )
    : [[]];
