// The card counter: both sides' scores, and under them one side's melds and the cards left in hand.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { JOKER } from "../../rules/cards";
import { formatPoints } from "../../rules/points";
import { CANASTAS } from "../../rules/records";
import { ask } from "../kit/ask";
import { focusNext } from "../kit/focus";
import { figureName } from "../kit/phrases";
import { _ } from "../kit/words";
import { changeMeld, countAt, countedPart, countsHand, leftOf, meldsOf } from "./draft/counter";
import { pressWild, removeMeld, setLeft } from "./draft/counter";
import { typedIn } from "./draft/fields";
import { canastaOf, type CountedMeld, meldPoints, questionOf, rankAt } from "./draft/melds";
import { Outcome } from "./outcome";
import { PlayTiles } from "./tiles";
import { colourOf, type View } from "./view";

export const rankFace = (rank: string): string => (rank === JOKER ? "★" : rank);

/** "4–J ★" or "K × 7". */
export function meldFace({ first, size, run, wild }: CountedMeld): string {
  const cards = run ? `${rankAt(first)}–${rankAt(first + size - 1)}` : `${rankAt(first)} × ${size}`;
  return wild === undefined ? cards : `${cards} ★`;
}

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
      <div class={`counted ${colourOf(view, index)}`} data-part={part} ref={piles}>
        <div class="play-tiles">
          <PlayTiles view={view} index={index} />
        </div>
        {(["table", "hand"] as const).map((name) => (
          <button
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
            melds.map((meld, at) => <MeldButton view={view} meld={meld} at={at} />)}
          {!melds.length &&
            CANASTAS.map((name) => side[name] && <p>{`${side[name]} × ${figureName(name)}`}</p>)}
        </div>
        <div class="pile pile-hand" data-once>
          {!side.never_opened &&
            left.map((rank, at) => (
              <button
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

function MeldButton({ view: { draft, change }, meld, at }: MeldProps): JSX.Element {
  const part = countedPart(draft);
  const canasta = !questionOf(meld) && canastaOf(meld);

  async function offerChanges(): Promise<void> {
    const edit = await ask<(now: typeof draft) => typeof draft>(
      meldFace(meld),
      [],
      [
        [_("Change"), (now) => ({ ...now, step: { changing: at } })],
        [
          meld.wild === undefined ? _("It has a wild") : _("It has no wild"),
          (now) => pressWild(changeMeld(now, {}, at)),
        ],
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
      disabled={meldsOf(draft, part).some(questionOf)}
      onClick={() => void offerChanges()}
    >
      <b>{meldFace(meld)}</b> {canasta && <small>{figureName(canasta)}</small>}{" "}
      <span>{formatPoints(meldPoints(meld))}</span>
    </button>
  );
}
