// Why a file or a link was not opened, and where in it. Only what an export can plausibly meet has its own words.
import { type Problem, Refused } from "../rules/problems";
import { IMPORT_BYTES, MEGABYTE } from "../rules/values";
import { refusal } from "./refusals";
import { PLACES } from "./wording";
import { _, N_ } from "./words";

const REASONS: Record<string, string> = {
  bad_json: N_("This is not a whole Kanasta copy."),
  bad_encoding: N_("This is not a Kanasta copy, or another program saved it, and not as UTF-8."),
  file_gone: N_("The file could not be read. Save it on this phone first, then choose it again."),
  damaged_link: N_(
    "This link is cut short or altered. If the chat folded the message, unfold it with “Read more” and tap again. Or copy the whole message and paste it here.",
  ),
  newer_link: N_(
    "This link is from a newer Kanasta. Close the app, open it again with a signal, and try once more.",
  ),
  large_link: N_("This link holds more than a link may. Ask for the matches as a file."),
};

export function fileRefusal(problem: Problem): string {
  const facts = { ...problem.facts, file_megabytes: IMPORT_BYTES / MEGABYTE };
  const worded = refusal({ ...problem, facts }, REASONS);
  const cause =
    worded === problem.reason
      ? _("The file is wrong here (%(reason)s).", { reason: worded })
      : worded;
  const where = (Object.keys(PLACES) as (keyof typeof PLACES)[])
    .filter((part) => problem.place[part] !== undefined)
    .map((part) => _(PLACES[part], { at: problem.place[part] }))
    .join(", ");
  return where ? `${where[0].toUpperCase()}${where.slice(1)}: ${cause}` : cause;
}

export function orProblem<T>(work: () => T): T | Problem {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return error.problems[0];
    throw error;
  }
}
