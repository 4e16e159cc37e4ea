// A counted meld, drawn as its cards. A tap offers to change it.
import type { JSX } from "preact";
import { formatPoints } from "../../rules/points";
import type { Canasta } from "../../rules/records";
import { weights } from "../../rules/scoring";
import { ask, type Choice } from "../../ui/ask";
import {
  answerMeld,
  changeMeld,
  countAt,
  countedPart,
  countsHand,
  openQuestion,
  pressWild,
  removeMeld,
} from "../../ui/draft/counter";
import type { Draft } from "../../ui/draft/draft";
import {
  canastaOf,
  type CountedMeld,
  mayBeInTrump,
  mayHaveSlid,
  meldFace,
  meldPoints,
  ranksOf,
} from "../../ui/draft/melds";
import { focusNext } from "../../ui/focus";
import { Tag } from "../../ui/parts/chip";
import { Fan, PlayingCard } from "../../ui/parts/playing-card";
import { figureName } from "../../ui/phrases";
import { _, N_ } from "../../ui/words";
import * as css from "./counter.module.css";
import type { View } from "./view";

const TAGS: Record<Canasta, string> = {
  clean: N_("Clean"),
  dirty: N_("Dirty"),
  clean_trump: N_("Clean in trump"),
  dirty_trump: N_("Dirty in trump"),
  clean_twos: N_("Clean"),
  dirty_twos: N_("Dirty"),
};

interface MeldProps {
  view: View;
  meld: CountedMeld;
  at: number;
}

type Edit = (now: Draft) => Draft;

/** The opposite of each answer that the meld holds. */
function otherAnswers(meld: CountedMeld, at: number): Choice<Edit>[] {
  const choices: Choice<Edit>[] = [];
  if (mayBeInTrump(meld)) {
    const label = meld.trump ? _("It is not in trump") : _("It is in trump");
    choices.push([label, (now) => answerMeld(now, at, "trump", !meld.trump)]);
  }
  if (mayHaveSlid(meld)) {
    const label = meld.late ? _("Its two was home in time") : _("Its two slid home late");
    choices.push([label, (now) => answerMeld(now, at, "late", !meld.late)]);
  }
  return choices;
}

export function MeldButton({ view: { copy, draft, change }, meld, at }: MeldProps): JSX.Element {
  const part = countedPart(draft);
  const asked = openQuestion(draft, part);
  const canasta = asked?.at !== at && canastaOf(meld);

  async function offerChanges(): Promise<void> {
    const edit = await ask<Edit>(
      meldFace(meld),
      [],
      [
        [_("Change"), (now) => ({ ...now, step: { changing: at } })],
        [
          meld.wild === undefined ? _("It has a wild") : _("It has no wild"),
          (now) => pressWild(changeMeld(now, {}, at)),
        ],
        ...otherAnswers(meld, at),
        [_("Delete"), (now) => removeMeld(now, at), "danger"],
        [_("Cancel"), undefined, "quiet"],
      ],
    );
    if (!edit) return;
    change((now) => edit(countAt(now, `${part}-table`)));
    focusNext("[data-side][aria-pressed=true]");
  }

  const points = formatPoints(meldPoints(meld));
  return (
    <button
      type="button"
      class={css.row}
      data-meld
      aria-label={[meldFace(meld), canasta && figureName(canasta), points]
        .filter(Boolean)
        .join(", ")}
      aria-current={at === draft.step?.changing || undefined}
      disabled={Boolean(asked)}
      onClick={() => void offerChanges()}
    >
      <Fan>
        {ranksOf(meld).map((rank, place) => (
          <PlayingCard key={place} rank={rank} size={countsHand(draft) ? "small" : "medium"} />
        ))}
      </Fan>
      <span class={css.worth}>
        {canasta && (
          <Tag>
            {_(TAGS[canasta])} {formatPoints(weights(copy.rules)[canasta], true)}
          </Tag>
        )}
        <b>{points}</b>
      </span>
    </button>
  );
}
