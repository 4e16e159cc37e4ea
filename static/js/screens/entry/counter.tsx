// The card counter: both sides' scores, and under them one side's melds and the cards left in hand.
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { JOKER } from "../../rules/cards";
import { formatPoints } from "../../rules/points";
import { CANASTAS, type Count } from "../../rules/records";
import { countAt, countedPart, countsHand, leftOf, meldsOf, setLeft } from "../../ui/draft/counter";
import { typedIn } from "../../ui/draft/fields";
import { rankAt } from "../../ui/draft/melds";
import { focusNext } from "../../ui/focus";
import { Button } from "../../ui/parts/button";
import { classes } from "../../ui/parts/classes";
import { Fan, PlayingCard } from "../../ui/parts/playing-card";
import { figureName } from "../../ui/phrases";
import { _ } from "../../ui/words";
import { CountName, CountStepper, FlagToggle } from "./controls";
import * as css from "./counter.module.css";
import { fieldLabel } from "./field";
import * as fieldCss from "./field.module.css";
import { MeldButton } from "./meld";
import { MoreButton } from "./more";
import { Outcome } from "./outcome";
import type { SideProps, View } from "./view";

export function CardCounter({ view }: { view: View }): JSX.Element {
  const { draft, parts, sides, change } = view;
  const part = countedPart(draft);
  const index = parts.findIndex(({ name }) => name === part);
  const side = sides[index];
  const inHand = countsHand(draft);
  return (
    <div class={css.counter}>
      <div class={css.sides}>
        {parts.map(({ name }, at) => (
          <button
            key={name}
            type="button"
            data-side={name}
            aria-pressed={name === part}
            onClick={() => change((now) => countAt(now, `${name}-${typedIn(now.fields, name)[0]}`))}
          >
            <Outcome view={view} index={at} />
          </button>
        ))}
      </div>
      <div class={css.counted} data-part={part}>
        <div class={css.play}>
          <CountStepper view={view} index={index} name="fiys_played" unit={_("fiy")} />
          <FlagToggle
            view={view}
            index={index}
            name={side.never_opened ? "never_opened" : "went_out"}
          />
          <button
            type="button"
            class={fieldCss.field}
            data-pile="hand"
            data-active={inHand || undefined}
            aria-pressed={inHand}
            disabled={side.never_opened}
            onClick={() => change((now) => countAt(now, `${part}-hand`))}
          >
            <span>{fieldLabel("hand")}</span> <b>{formatPoints(side.hand ?? 0)}</b>
          </button>
          <MoreButton view={view} />
        </div>
        {!side.never_opened && <Cards view={view} index={index} />}
      </div>
    </div>
  );
}

function Cards({ view, index }: SideProps): JSX.Element {
  const { draft, parts } = view;
  const part = parts[index].name;
  const [melds, left, inHand] = [meldsOf(draft, part), leftOf(draft, part), countsHand(draft)];
  const first = draft.step?.first;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const cards = list.current?.querySelectorAll(inHand ? "button" : "[data-meld], [data-begun]");
    cards?.[cards.length - 1]?.scrollIntoView({ block: "nearest" });
  }, [part, inHand, first, melds.length, left.length]);

  return (
    <div class={classes(css.cards, inHand && css.closedUp)} ref={list} data-cards data-once>
      <Uncounted view={view} index={index} />
      {melds.map((meld, at) => (
        <MeldButton key={at} view={view} meld={meld} at={at} />
      ))}
      {first && (
        <div key="begun" class={classes(css.row, css.open)} data-begun>
          <Fan>
            <PlayingCard rank={rankAt(first)} />
          </Fan>
        </div>
      )}
      {(inHand || left.length > 0) && <LeftInHand key="left" view={view} index={index} />}
    </div>
  );
}

/** What the side has without cards to show for it. Melds replace its canastas and table points. */
function Uncounted({ view, index }: SideProps): JSX.Element {
  const side = view.sides[index];
  const hasMelds = meldsOf(view.draft, view.parts[index].name).length > 0;
  const counts: Count[] = [...(hasMelds ? [] : CANASTAS), "fiys_unplayed"];
  return (
    <>
      {counts
        .filter((name) => side[name])
        .map((name) => (
          <div key={name} class={css.tapped}>
            <CountName view={view} name={name} />
            <CountStepper view={view} index={index} name={name} />
          </div>
        ))}
      {!hasMelds && side.table && (
        <div key="typed" class={css.row}>
          {figureName("table")}
          <span class={css.worth}>
            <b>{formatPoints(side.table)}</b>
          </span>
        </div>
      )}
    </>
  );
}

function LeftInHand({ view: { draft, parts, change }, index }: SideProps): JSX.Element {
  const part = parts[index].name;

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
    <div class={classes(css.row, css.left)} data-left>
      {!countsHand(draft) && <span key="name">{fieldLabel("hand")}</span>}
      {leftOf(draft, part).map((rank, at) => (
        <PlayingCard
          key={at}
          rank={rank}

          label={_("Take back: %(card)s", { card: rank === JOKER ? _("Joker") : rank })}
          onClick={() => takeBack(at)}
        />
      ))}
      {countsHand(draft) && (
        <Button
          key="table"
          small
          icon={Plus}
          data-pile="table"
          onClick={() => change((now) => countAt(now, `${part}-table`))}
        >
          {_("Add a meld")}
        </Button>
      )}
    </div>
  );
}
