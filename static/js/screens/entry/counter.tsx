// The card counter: both sides' scores, and under them one side's melds and the cards left in hand.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { JOKER } from "../../rules/cards";
import { formatPoints } from "../../rules/points";
import { CANASTAS } from "../../rules/records";
import { ask, type Choice } from "../../ui/ask";
import {
  answerMeld,
  changeMeld,
  countAt,
  countedPart,
  countsHand,
  leftOf,
  meldsOf,
  openQuestion,
  pressWild,
  removeMeld,
  setLeft,
} from "../../ui/draft/counter";
import type { Draft } from "../../ui/draft/draft";
import { typedIn } from "../../ui/draft/fields";
import {
  canastaOf,
  type CountedMeld,
  mayBeInTrump,
  mayHaveSlid,
  meldFace,
  meldPoints,
} from "../../ui/draft/melds";
import { focusNext } from "../../ui/focus";
import { figureName } from "../../ui/phrases";
import { _ } from "../../ui/words";
import { Outcome } from "./outcome";
import { PlayTiles } from "./tiles";
import { colourOf, type View } from "./view";

export const rankFace = (rank: string): string => (rank === JOKER ? "★" : rank);

export function CardCounter({ view }: { view: View }): JSX.Element {
  const { draft, parts, sides, change } = view;
  const part = countedPart(draft);
  const index = parts.findIndex(({ name }) => name === part);
  const [melds, left, side] = [meldsOf(draft, part), leftOf(draft, part), sides[index]];
  const active = countsHand(draft) ? "hand" : "table";
  const piles = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pile = piles.current?.querySelector(`.pile-${active}`);
    pile?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [part, active, melds.length, left.length]);

  function takeBack(at: number): void {
    change((now) =>
      setLeft(
        now,
        leftOf(now, part).filter((_, other) => other !== at),
      ),
    );
    focusNext("[data-pile=hand]");
  }

  return (
    <div class="counter">
      <div class="counter-sides">
        {parts.map(({ name }, at) => (
          <button
            key={name}
            type="button"
            class={colourOf(view, at)}
            data-side={name}
            aria-pressed={name === part}
            onClick={() => change((now) => countAt(now, `${name}-${typedIn(now.fields, name)[0]}`))}
          >
            <Outcome view={view} index={at} />
          </button>
        ))}
      </div>
      <div class={`counter-cards ${colourOf(view, index)}`} data-part={part} ref={piles}>
        <div class="play-tiles">
          <PlayTiles view={view} index={index} />
        </div>
        {(["table", "hand"] as const).map((name) => (
          <button
            key={name}
            type="button"
            data-pile={name}
            aria-pressed={name === active}
            disabled={side.never_opened}
            onClick={() => change((now) => countAt(now, `${part}-${name}`))}
          >
            {figureName(name)} <b>{formatPoints(side[name] ?? 0)}</b>
          </button>
        ))}
        <div class="pile pile-table" data-once>
          {!side.never_opened &&
            melds.map((meld, at) => <MeldButton key={at} view={view} meld={meld} at={at} />)}
          {!melds.length &&
            CANASTAS.map((name) => side[name] && <p>{`${side[name]} × ${figureName(name)}`}</p>)}
        </div>
        <div class="pile pile-hand" data-once>
          {!side.never_opened &&
            left.map((rank, at) => (
              <button
                key={at}
                type="button"
                aria-label={_("Take back: %(card)s", { card: rank === JOKER ? _("Joker") : rank })}
                onClick={() => takeBack(at)}
              >
                {rankFace(rank)}
              </button>
            ))}
        </div>
      </div>
    </div>
  );
}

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

function MeldButton({ view: { draft, change }, meld, at }: MeldProps): JSX.Element {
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
        [_("Delete"), (now) => removeMeld(now, at)],
        [_("Cancel")],
      ],
    );
    if (!edit) return;
    change((now) => edit(countAt(now, `${part}-table`)));
    focusNext("[data-pile=table]");
  }

  return (
    <button
      type="button"
      class={canasta ? "canasta" : ""}
      aria-current={at === draft.step?.changing}
      disabled={Boolean(asked)}
      onClick={() => void offerChanges()}
    >
      <b>{meldFace(meld)}</b> {canasta && <small>{figureName(canasta)}</small>}{" "}
      <span>{formatPoints(meldPoints(meld))}</span>
    </button>
  );
}
