// What Save asks before a hand goes out.
import { ask, bounds, namesOf, say } from "./desk.js";
import { explain, readDraft } from "./draft.js";
import { contradictions, fiysOf, lacksAFiy, queries, soloWithoutFiy } from "./preview.js";

/** The sides to save, or nothing when the player goes back to the form. */
export async function reviewed(context, update) {
  const { match, draft, before } = context();
  const { players } = match;
  const { fields } = draft;

  if (players.length === 3 && !fields.solo) {
    const solo = await ask(
      say("no_solo"),
      [],
      [
        ...players.map((name, seat) => [name, `${seat}`]),
        [say("no_fiy_taken"), "none"],
        [say("cancel")],
      ],
    );
    if (!solo) return null;
    fields.solo = solo;
    update();
    if (solo === "none") return null;
  }

  let { sides, problems } = readDraft(draft, players.length);
  problems.push(...contradictions(sides, bounds));
  if (problems.length) {
    await ask(
      say("cannot_save"),
      problems.map((found) => explain(found, players)),
      [[say("go_back")]],
    );
    return null;
  }

  const soloLacksOne = () =>
    soloWithoutFiy(sides, players.length) && !sides[0].never_opened && fiysOf(sides) < bounds.fiys;
  let leftOut = false;
  while (!leftOut && (soloLacksOne() || lacksAFiy(sides, bounds))) {
    const takers = fiyChoices(soloLacksOne() ? sides.slice(0, 1) : sides, players);
    const title = say(soloLacksOne() ? "solos_fiy" : "whose_fiy");
    const answer = await ask(title, [], [...takers, [say("leave_it"), []], [say("go_back")]]);
    if (!answer) return null;
    leftOut = !answer.length;
    if (!leftOut) fields[answer[0]] = String(answer[1]);
    update();
    ({ sides } = readDraft(draft, players.length));
  }

  const doubts = before.winners.length ? [] : queries(sides, before.opening, bounds);
  const unasked = doubts.filter(
    ({ code }) => !(leftOut && ["out_before_fiys", "solo_without_fiy"].includes(code)),
  );
  const choices = [[say("go_back")], [say("save_anyway"), true]];
  return !unasked.length ||
    (await ask(
      say("are_you_sure"),
      unasked.map((found) => explain(found, players)),
      choices,
    ))
    ? sides
    : null;
}

function fiyChoices(sides, players) {
  return sides.flatMap((side, index) => {
    const { seats } = side;
    const part = "ab"[index];
    const choice = (label, name) => [
      say(label, { names: namesOf(seats, players) }),
      [`${part}-${name}`, (side[name] ?? 0) + 1],
    ];
    if (side.never_opened) return [];
    const emptyHanded = side.went_out && seats.length === 1;
    return [
      choice("fiy_played_by", "fiys_played"),
      ...(emptyHanded ? [] : [choice("fiy_held_by", "fiys_unplayed")]),
    ];
  });
}
