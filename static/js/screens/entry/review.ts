// What Save asks before a hand is written.
import type { Problem } from "../../rules/problems";
import { queriesOf, slipsOf } from "../../rules/queries";
import { figure, fiysOf, isBare, type Side, soloOf } from "../../rules/records";
import { FIYS } from "../../rules/values";
import { ask } from "../../ui/ask";
import {
  answerMeld,
  countedPart,
  lacksCanasta,
  recounted,
  unanswered,
} from "../../ui/draft/counter";
import { type Draft, trumpOf } from "../../ui/draft/draft";
import { type Preview, previewOf } from "../../ui/draft/preview";
import { withCount } from "../../ui/draft/taps";
import { figureName, joinNames } from "../../ui/phrases";
import { refusal } from "../../ui/refusals";
import { queryText } from "../../ui/queries";
import { confirmed } from "../../ui/submit";
import { REASONS } from "../../ui/wording";
import { _, N_ } from "../../ui/words";
import { askBySide, type SideChoice } from "./ask-by-side";
import { excessText } from "./note";
import { answersTo, questionText } from "./questions";
import type { DraftEditor } from "./use-draft";

const BLANK_SCORE = N_("Type this side's score.");
const FIY_QUERIES = ["out_before_fiys", "solo_without_fiy"];
const FIY_ANSWERS = [
  ["fiys_played", N_("Played it")],
  ["fiys_unplayed", N_("Took it, unplayed")],
] as const;

/** The sides to save, or nothing when the player goes back to the form. */
export async function reviewed(editor: DraftEditor): Promise<Side[] | undefined> {
  const read = (): Preview => previewOf(editor.copy(), editor.draft());
  const goBack = [_("Go back and mend it")] as const;
  if (!(await meldsAnswered(editor))) return undefined;
  let preview = read();
  const { players, problems } = preview;
  if (problems.length) {
    const lines = problems.map((found) => explained(found, preview, editor));
    return ask<never>(_("This cannot be saved yet"), lines, [goBack]);
  }

  let leftOut = false;
  while (!leftOut && fiyTakers(preview).length) {
    const title = fiylessSolo(preview)
      ? _("The solo took the first fiy. Was it played?")
      : _("A fiy is missing. Whose was it?");
    const choices = preview.sides.map((side) => fiyChoices(side, preview, editor));
    const leaveOut = [_("Leave it out"), () => (leftOut = true)] as const;
    const answer = await askBySide(title, preview, choices, [
      leaveOut,
      [goBack[0], undefined, "quiet"],
    ]);
    if (!answer) return undefined;
    answer();
    preview = read();
  }

  const { rules } = editor.copy();
  const doubts = [...queriesOf(preview.scored, rules), ...slipsOf(preview.scored, rules)]
    .filter(({ code }) => !(leftOut && FIY_QUERIES.includes(code)))
    .map((query) => queryText(query, players))
    .concat(countingDoubts(editor.draft(), preview));
  return (await confirmed(doubts)) ? preview.sides : undefined;
}

/** The last meld's question may have been waiting for a wild that never came. */
async function meldsAnswered({ copy, draft, change }: DraftEditor): Promise<boolean> {
  const asked = unanswered(draft(), countedPart(draft()));
  if (!asked) return true;
  const question = questionText(asked, trumpOf(copy(), draft()));
  const answer = await ask(question, [], answersTo(asked.question));
  if (answer !== undefined) change((now) => answerMeld(now, asked.at, asked.question, answer));
  return answer !== undefined;
}

function countingDoubts(draft: Draft, { parts, players }: Preview): string[] {
  const lacking = _("More canastas were tapped than the counted melds hold.");
  const doubts = parts.flatMap(({ name, seats }) =>
    [
      ...recounted(draft, name).map(([field, points]) =>
        _("“%(figure)s” was %(points)s before this count. Is every card counted?", {
          figure: figureName(field),
          points,
        }),
      ),
      ...(lacksCanasta(draft, name) ? [lacking] : []),
    ].map((doubt) => `${joinNames(seats, players)}: ${doubt}`),
  );
  return doubts.concat(excessText(draft) ?? []);
}

/** The cause, after the side and the field that it is about. */
function explained(found: Problem, { parts, players }: Preview, editor: DraftEditor): string {
  const { side, field } = found.place;
  if (!side) return refusal(found);
  const { name, seats } = parts[side - 1];
  const cause = refusal(found, {
    blank_side: `${name}-score` in editor.draft().fields ? BLANK_SCORE : REASONS.blank_side,
  });
  return `${joinNames(seats, players)}${field ? `, ${figureName(field)}` : ""}: ${cause}`;
}

function fiylessSolo({ sides }: Preview): Side | undefined {
  const solo = soloOf({ sides });
  return solo && !isBare(solo) && !solo.never_opened && !fiysOf(solo) ? solo : undefined;
}

/** The sides that may have taken a fiy which has to be somebody's. */
function fiyTakers(preview: Preview): Side[] {
  const { sides } = preview;
  const solo = fiylessSolo(preview);
  if (fiysOf(...sides) >= FIYS) return [];
  if (solo) return [solo];
  const missing = sides.some((side) => side.went_out) && !sides.some(isBare);
  return missing ? sides.filter((side) => !side.never_opened) : [];
}

function fiyChoices(
  side: Side,
  preview: Preview,
  { change }: DraftEditor,
): SideChoice<() => unknown>[] {
  if (!fiyTakers(preview).includes(side)) return [];
  const part = preview.parts[preview.sides.indexOf(side)].name;
  const emptyHanded = side.went_out && side.seats.length === 1;
  return FIY_ANSWERS.slice(0, emptyHanded ? 1 : 2).map(([name, label]) => ({
    label: _(label),
    value: () => change((now) => withCount(now, part, name, figure(side, name) + 1)),
  }));
}
