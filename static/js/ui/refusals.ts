// Why something typed or tapped cannot be taken, in the server's own words.
import { type Problem, Refused } from "../rules/problems";
import { ask } from "./ask";
import { REASONS } from "./wording";
import { _ } from "./words";

const SHARED: Record<string, string> = REASONS;

/** `more` holds the words that only one screen uses. */
export const refusal = (problem: Problem, more: Record<string, string> = {}): string =>
  _(more[problem.reason] ?? SHARED[problem.reason] ?? problem.reason, problem.facts);

/** False, once the player has been told why, when the work was refused. */
export async function unlessRefused(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const lines = error.problems.map((problem) => refusal(problem));
    await ask(_("This cannot be saved yet"), lines, [[_("Go back and mend it")]]);
    return false;
  }
}
