// What Save asks before a hand goes out.
import { ask, bounds, namesOf, say } from "./desk.js";
import { partsOf, readDraft } from "./draft.js";
import { contradictions, lacksAFiy, queries } from "./preview.js";

/** The sides to save, or nothing when the player goes back to the form. */
export async function reviewed(context, update) {
  const { match, draft, before } = context();
  const { players } = match;
  const { fields } = draft;
  const explain = (found) => {
    const where = [found.seats && namesOf(found.seats, players), found.name && say(found.name)].filter(Boolean);
    return (where.length ? `${where.join(", ")}: ` : "") + say(found.code, found);
  };

  if (players.length === 3 && !fields.solo) {
    const solo = await ask(say("no_solo"), [], [...players.map((name, seat) => [name, `${seat}`]), [say("cancel")]]);
    if (!solo) return null;
    fields.solo = solo;
    update();
  }

  let { sides, problems } = readDraft(draft, players.length);
  problems.push(...contradictions(sides, bounds));
  if (problems.length) {
    await ask(say("cannot_save"), problems.map(explain), [[say("go_back")]]);
    return null;
  }

  while (lacksAFiy(sides, bounds)) {
    const answer = await ask(say("whose_fiy"), [], [...fiyChoices(sides, fields, players), [say("leave_it"), []], [say("go_back")]]);
    if (!answer) return null;
    if (!answer.length) break;
    fields[answer[0]] = String(answer[1]);
    update();
    ({ sides } = readDraft(draft, players.length));
  }

  const doubts = before.winners.length ? [] : queries(sides, before.opening, bounds);
  const unasked = doubts.filter(({ code }) => code !== "out_before_fiys");
  const choices = [[say("go_back")], [say("save_anyway"), true]];
  return !unasked.length || (await ask(say("are_you_sure"), unasked.map(explain), choices)) ? sides : null;
}

function fiyChoices(sides, fields, players) {
  return partsOf(fields, players.length).flatMap(([part, seats], index) => {
    const side = sides[index];
    const choice = (label, name) => [say(label, { names: namesOf(seats, players) }), [`${part}-${name}`, (side[name] ?? 0) + 1]];
    if (side.never_opened) return [];
    const emptyHanded = side.went_out && seats.length === 1;
    return [choice("fiy_played_by", "fiys_played"), ...(emptyHanded ? [] : [choice("fiy_held_by", "fiys_unplayed")])];
  });
}
