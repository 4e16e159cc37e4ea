// Why a file or a link was not opened, and where in it. Only what an export can plausibly meet has its own words.
import { type Problem, Refused } from "../../rules/problems";
import { IMPORT_BYTES, MEGABYTE } from "../../rules/values";
import { refusal } from "../../ui/refusals";
import { _, N_ } from "../../ui/words";

const REASONS: Record<string, string> = {
  bad_json: N_("This is not a whole Kanasta copy."),
  bad_encoding: N_("This is not a Kanasta copy, or another program saved it, and not as UTF-8."),
  file_gone: N_("The file could not be read. Save it on this phone first, then choose it again."),
  damaged_link: N_(
    "This link is cut short or altered. Copy the whole message and paste it here, or ask for it again.",
  ),
  newer_link: N_(
    "This link is from a newer Kanasta. Close the app, open it again with a signal, and try once more.",
  ),
  large_link: N_("This link holds more than a link may. Ask for the matches as a file."),
  other_format: N_("The format must be “%(format)s”."),
  unknown_field: N_("The format has no such field."),
  unknown_player: N_("“%(name)s” is not in this match."),
  same_id: N_("The id “%(id)s” is used twice."),
  large_file: N_("A file can be at most %(file_megabytes)s MB."),
  too_many_players: N_("A group can have at most %(most)s players."),
  other_match: N_(
    "The file's copy cannot be joined to this one. It has another number of players, or only one of the two is a past result.",
  ),
};
const PLACES = {
  match: N_("match %(at)s"),
  hand: N_("hand %(at)s"),
  side: N_("side %(at)s"),
  field: N_("field “%(at)s”"),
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
