// Named reasons for refusing input. Wording them is the caller's job.

/** Where a problem is. Hands and sides are counted from 1, as people count them. */
export interface ProblemPlace {
  match?: string;
  hand?: number;
  side?: number;
  field?: string;
}

export type Facts = Record<string, string | number>;

/** `code` is the published kind; `reason` and `facts` say exactly what is wrong. */
export interface Problem {
  code: string;
  reason: string;
  place: ProblemPlace;
  facts: Facts;
}

export const problem = (
  code: string,
  reason = code,
  facts: Facts = {},
  place: ProblemPlace = {},
): Problem => ({ code, reason, place, facts });

/** The same problem, with the parts of its place that were unknown filled in. */
export const at = (found: Problem, place: ProblemPlace): Problem => ({
  ...found,
  place: { ...place, ...found.place },
});

/** Input that cannot be accepted, with every problem that was found. */
export class Refused extends Error {
  problems: Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(({ code }) => code).join(", "));
    this.problems = problems;
  }
}

export function refuse(code: string, reason?: string, facts?: Facts, place?: ProblemPlace): never {
  throw new Refused(problem(code, reason, facts, place));
}

export function refuseAny(problems: Iterable<Problem>): void {
  const found = [...problems];
  if (found.length) throw new Refused(...found);
}

export function refuseOver(most: number, amount: number, reason: string): void {
  if (amount > most) refuse("too_large", reason, { most });
}

/** Adds a place to whatever `work` refuses. */
export function located<T>(place: ProblemPlace, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) error.problems = error.problems.map((found) => at(found, place));
    throw error;
  }
}

/** What `work` refuses; empty if it is accepted. */
export function problemsOf(work: () => unknown): Problem[] {
  try {
    work();
    return [];
  } catch (error) {
    if (error instanceof Refused) return error.problems;
    throw error;
  }
}
