// The line above the keys, which says the one thing that matters most just now.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Copy, CopyHand } from "../../ledger/copy";
import { numberAt, sheetOf } from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import type { Problem } from "../../rules/problems";
import { ask } from "../../ui/ask";
import { countsHand, isCounting, overcounted } from "../../ui/draft/counter";
import { correctsDeleted, type Draft, isBegun, rivalOf } from "../../ui/draft/draft";
import { scoresLine } from "../../ui/draft/preview";
import { typedText } from "../../ui/draft/taps";
import { endsInMinus, isSum, valueSoFar } from "../../ui/draft/typing";
import { Button } from "../../ui/parts/button";
import { classes } from "../../ui/parts/classes";
import { joinNames } from "../../ui/phrases";
import { refusal } from "../../ui/refusals";
import { REASONS } from "../../ui/wording";
import { _, N_ } from "../../ui/words";
import { counterPrompt } from "./counter-keys";
import { heard } from "./outcome";
import * as css from "./pad.module.css";
import type { DraftEditor } from "./use-draft";
import type { View } from "./view";

const SAVED = N_("Hand %(number)s was saved on another phone: %(scores)s");
const CORRECTED = N_("Hand %(number)s was corrected on another phone: %(scores)s");

/** A minus that is still waiting for its number is not marked until Save. */
export const isMistyped = ({ code, facts }: Problem): boolean =>
  code === "bad_number" && !endsInMinus(String(facts.text));

const told = (message: string, copy: Copy, hand: CopyHand): string =>
  _(message, { number: numberAt(copy, hand.place), scores: scoresLine(copy, hand) });

/** What has become of the draft's hand since it was begun. */
export function newsOf(copy: Copy, draft: Draft): string | undefined {
  if (correctsDeleted(copy, draft)) return _(REASONS.hand_deleted);
  const rival = rivalOf(copy, draft);
  if (rival) return told(draft.was ? CORRECTED : SAVED, copy, rival);
  return copy.abandoned && !draft.was ? _("This match was abandoned.") : undefined;
}

export async function askAboutOldDraft(editor: DraftEditor): Promise<void> {
  const news = newsOf(editor.copy(), editor.draft());
  const { was } = editor.draft();
  if (!editor.wasResumed || !(news || was)) return;
  const title = was
    ? _("You began correcting this hand earlier, and did not save.")
    : _("The sheet has moved on since you began this hand.");
  const choices = [[_("Start again"), true], [_("Keep what I typed")]] as const;
  if (await ask(title, news ? [news] : [], choices)) editor.startAgain();
}

export function excessText(draft: Draft): string | undefined {
  const excess = overcounted(draft);
  return excess && _("%(cards)s: %(count)s are counted, but the pack has %(most)s.", { ...excess });
}

function complaint({ problems }: View): string | undefined {
  const mistyped = problems.find(isMistyped);
  return mistyped && refusal(mistyped);
}

function advice({ draft, sides, after, scored, players }: View): string {
  const typed = typedText(draft);
  const unplayed = sides.some((side) => side.fiys_unplayed);
  if (isCounting(draft) && !(unplayed && countsHand(draft))) return counterPrompt(draft);
  if (isSum(typed)) return `${typed} = ${formatPoints(valueSoFar(typed))}`;
  if (unplayed) return _("Count the unplayed fiy's cards under “Left in hand”.");
  if (!after.finished || !scored.counted) return "";
  return _("With this hand the match goes to %(names)s.", {
    names: joinNames(after.winners, players),
  });
}

interface Props {
  view: View;
  /** The hand that then appears in the draft's place is its own. */
  saving: boolean;
  startAgain: () => void;
}

export function Note({ view, saving, startAgain }: Props): JSX.Element {
  const { copy, draft, number } = view;
  const [openedAt] = useState(number);
  const news = !saving && newsOf(copy, draft);
  // The player may be about to type the very hand that has just come in.
  const arrived =
    number > openedAt && !isBegun(draft) && !draft.was && sheetOf(copy).hands[number - 2];
  const trouble = excessText(draft) ?? complaint(view);
  // A meld that is half entered needs its prompt.
  const urgent = !draft.step && (trouble || news || (arrived && told(SAVED, copy, arrived)));
  return (
    <div class={classes(css.note, Boolean(urgent) && css.urgent)} data-note>
      <p role="status">{urgent || advice(view)}</p>
      {news && isBegun(draft) && (
        <Button small data-once onClick={startAgain}>
          {_("Start again")}
        </Button>
      )}
      <p class="unseen" role="status" data-heard>
        {heard(view)}
      </p>
    </div>
  );
}
