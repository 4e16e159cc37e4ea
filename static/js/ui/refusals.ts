// Why something typed or tapped cannot be taken, in the server's own words.
import { type Problem, Refused } from "../rules/problems";
import { ask } from "./ask";
import { _, N_ } from "./words";

const REASONS: Record<string, string> = {
  unreadable_number: N_("“%(text)s” is not a number. Type it like 12,5 or 12½ or 4+7,5."),
  bad_count: N_("Must be a whole number from %(low)s to %(high)s."),
  bad_points: N_("Must be from %(low)s to %(high)s, in steps of %(step)s."),
  player_count: N_("A match needs two, three or four players."),
  empty_name: N_("A name cannot be empty."),
  long_name: N_("“%(name)s…” is too long. A name can have %(most)s letters."),
  same_name: N_("There is already a “%(name)s”. Each player needs a different name."),
  long_short_name: N_("A short name can have at most %(most)s letters."),
  long_group_name: N_("A group's name can have at most %(most)s characters."),
  player_gone: N_("That name is gone. Someone may have merged it already."),
  two_seats: N_("“%(name)s” cannot play two seats in one hand."),
  bad_seat: N_("This match has no such seat."),
  too_many_fiys: N_("There are only %(most)s fiys in a hand."),
  two_twos_canastas: N_("The pack has twos enough for only one twos canasta."),
  too_many_hands: N_("A match can have at most %(most)s hands, deleted ones included."),
  too_many_corrections: N_("A hand can be corrected at most %(most)s times."),
  too_many_match_corrections: N_("A match can have at most %(most)s corrections in all."),
};

/** `more` holds the words for reasons that only one screen meets. */
export const refusal = (problem: Problem, more: Record<string, string> = {}): string =>
  _(more[problem.reason] ?? REASONS[problem.reason] ?? problem.reason, problem.facts);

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
