// The hands, ruled like the paper sheet. Each unfolds to its working and what can be mended.
import { Pencil, Star, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Copy, CopyHand } from "../ledger/copy";
import { deleteHand, restoreHand } from "../ledger/edits";
import type { GroupValue } from "../ledger/group";
import {
  creditedPlayers,
  historyOf,
  numberAt,
  playersAt,
  recordOf,
  sheetOf,
} from "../ledger/sheet";
import { shiftedLike } from "../ledger/time";
import { dealers } from "../rules/deal";
import { formatPoints } from "../rules/points";
import { queriesOf } from "../rules/queries";
import { soloOf, teams } from "../rules/records";
import type { ScoredHand, Standing } from "../rules/standings";
import { change } from "./change-match";
import { dateAndTime } from "./dates";
import * as css from "./hands.module.css";
import { Names, namesOf, shortOf } from "./names";
import { href, sheetPath } from "./navigation";
import { Button, Buttons } from "./parts/button";
import { Chip, Chips } from "./parts/chip";
import { classes } from "./parts/classes";
import { Notice } from "./parts/notice";
import { joinNames, trumpText } from "./phrases";
import { queryText } from "./queries";
import { _ } from "./words";
import { Working, workingOf } from "./working";

const ONE_PRINTED_COLUMN = 25;

interface LazyFoldProps extends JSX.HTMLAttributes<HTMLDetailsElement> {
  summary: JSX.Element;
  contents: () => ComponentChildren;
}

/** Draws its contents only while it is open. */
function LazyFold({ summary, contents, ...attributes }: LazyFoldProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const fold = useRef<HTMLDetailsElement>(null);
  // Otherwise it may open behind the button at the foot of the screen.
  useLayoutEffect(() => {
    if (!open) return;
    fold.current?.scrollIntoView({ block: "nearest" });
    // Where it is taller than its room, Correct and Delete matter most.
    fold.current?.querySelector("[data-mending]")?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return (
    <details
      {...attributes}
      ref={fold}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      {summary}
      {open && contents()}
    </details>
  );
}

export interface SheetProps {
  copy: Copy;
  result: Standing;
  writable: boolean;
}

/** A link's match is drawn with the `group` that came with it. */
export function Hands(props: SheetProps & { group?: GroupValue }): JSX.Element {
  const { copy, result, writable, group } = props;
  const sides = teams(copy.seated.length);
  const { hands } = sheetOf(copy);
  const dealt = dealers(recordOf(copy));
  const lineups = [...hands.map(({ place }) => playersAt(copy, place)), copy.seated].map((lineup) =>
    namesOf(lineup, group),
  );
  return (
    <div
      class={classes(
        "yazboz",
        `columns-${sides.length}`,
        hands.length > ONE_PRINTED_COLUMN && "long",
      )}
      role="group"
      aria-label={_("Hands")}
    >
      <div class="line heads" aria-hidden="true">
        <span class="margin">{_("Hand")}</span>
        {sides.map((seats, index) => (
          <span key={index}>
            <Names seats={seats} players={namesOf(creditedPlayers(copy), group)} />
          </span>
        ))}
      </div>
      {copy.start.some(Boolean) && (
        <div class="line">
          <span class="margin">{_("Start")}</span>
          {sides.map((seats) => (
            <span>
              <span class="unseen">{joinNames(seats, lineups[0])}</span>
              <b>{formatPoints(copy.start[seats[0]])}</b>
            </span>
          ))}
        </div>
      )}
      {hands.map((hand, index) => {
        const [scored, names] = [result.hands[index], lineups[index]];
        const row = { copy, hand, scored, names, number: index + 1 };
        return [
          <LazyFold
            key={hand.place.join()}
            class={classes(!scored.counted && "uncounted")}
            summary={<Line {...row} newest={index === hands.length - 1} />}
            contents={() => <Unfolded {...row} dealer={dealt[index]} writable={writable} />}
          />,
          lineups[index + 1].map(
            (name, seat) =>
              name !== names[seat] && (
                <p class="line takeover">
                  ⇄ {_("%(name)s plays in place of %(leaver)s", { name, leaver: names[seat] })}
                </p>
              ),
          ),
        ];
      })}
      {!hands.length && <p class="line blank">{_("No hands yet. Deal the cards!")}</p>}
    </div>
  );
}

interface Row {
  copy: Copy;
  hand: CopyHand;
  scored: ScoredHand;
  names: string[];
  number: number;
}

function Line(props: Row & { newest: boolean }): JSX.Element {
  const { copy, hand, scored, names, number, newest } = props;
  const hasTwos = (seat: number): boolean =>
    hand.sides.some((side) => side.seats.includes(seat) && (side.clean_twos || side.dirty_twos));
  const remarks = [
    !scored.counted && _("not counted"),
    historyOf(hand).length > 0 && `✎ ${_("corrected")}`,
    queriesOf(scored, copy.rules).length > 0 && `? ${_("queried")}`,
  ].filter(Boolean);
  return (
    <summary
      class={classes("line", newest && css.newest)}
      data-hand={hand.id}
      data-newest={newest || undefined}
      data-lit={newest || undefined}
    >
      <span class="margin">
        <span class="unseen">{_("Hand")} </span>
        {number}
      </span>
      {teams(names.length).map((seats) => (
        <span key={seats[0]}>
          <span class="unseen">{joinNames(seats, names)}</span>
          {hasTwos(seats[0]) && (
            <span class={css.star} role="img" aria-label={_("A canasta of twos")}>
              <Star size={16} />
            </span>
          )}
          <small class={classes(scored.scores[seats[0]] < 0 && "negative")}>
            {soloOf(hand)?.seats[0] === seats[0] && <i>{_("solo")} </i>}
            {formatPoints(scored.scores[seats[0]], true)}
          </small>
          {scored.counted && [
            <span class="unseen">{_("Total")}</span>,
            <b>{formatPoints(scored.totals[seats[0]])}</b>,
          ]}
        </span>
      ))}
      {remarks.length > 0 && (
        <span class="remarks">
          {remarks.map((remark) => (
            <em>{remark}</em>
          ))}
        </span>
      )}
    </summary>
  );
}

function Unfolded(props: Row & { dealer: number; writable: boolean }): JSX.Element {
  const { copy, hand, scored, names, number, dealer, writable } = props;
  const path = sheetPath(copy);
  const deal = [_("%(name)s dealt", { name: names[dealer] }), hand.trump && trumpText(hand.trump)];
  const remove = (): Promise<boolean> =>
    change(
      copy,
      (current) => deleteHand(current, hand.id),
      _("Hand %(number)s is deleted.", { number }),
      (current) => restoreHand(current, hand.id),
    );
  return (
    <div class="unfolded">
      <Working sides={hand.sides} names={shortOf(names)} rules={copy.rules} />
      {queriesOf(scored, copy.rules).map((query, index) => (
        <Notice key={index} kind="warning">
          {queryText(query, names)}
        </Notice>
      ))}
      <p class="hint">{deal.filter(Boolean).join(" · ")}</p>
      <History copy={copy} hand={hand} names={names} />
      {writable && (
        <>
          <Buttons data-mending>
            <Button icon={Pencil} data-entry href={href(`${path}/hands/${hand.id}/edit`)}>
              {_("Correct")}
            </Button>
            <Button kind="danger" icon={Trash2} data-once onClick={() => void remove()}>
              {_("Delete")}
            </Button>
          </Buttons>
          <Chips class={css.rare}>
            <Chip href={href(`${path}/deal?hand=${hand.id}`)}>{_("Dealer and trump")}</Chip>
            <Chip href={href(`${path}/players?hand=${hand.id}`)}>{_("Who played")}</Chip>
            <Chip href={href(`${path}/hands/new?before=${hand.id}`)}>
              {_("Add a hand before it")}
            </Chip>
          </Chips>
        </>
      )}
    </div>
  );
}

const History = ({ copy, hand, names }: Pick<Row, "copy" | "hand" | "names">): JSX.Element => (
  <>
    {historyOf(hand)
      .reverse()
      .map(({ at, sides }, index) => (
        <div key={index} class={css.earlier} data-earlier>
          <p>
            {at
              ? _("Until %(time)s it said:", { time: dateAndTime(shiftedLike(at, copy.started)) })
              : _("It was also saved as:")}
          </p>
          <Working sides={sides} names={shortOf(names)} rules={copy.rules} />
        </div>
      ))}
  </>
);

export function DeletedHands({ copy, writable }: Omit<SheetProps, "result">): JSX.Element | null {
  const { deleted } = sheetOf(copy);
  const one = (hand: CopyHand): JSX.Element => {
    const number = numberAt(copy, hand.place);
    const restore = (): Promise<boolean> =>
      change(
        copy,
        (current) => restoreHand(current, hand.id),
        _("Hand %(number)s is back.", { number }),
        (current) => deleteHand(current, hand.id),
      );
    return (
      <div class={css.earlier} data-earlier key={hand.id}>
        <p>{_("Restored, it would be hand %(number)s.", { number })}</p>
        {workingOf(copy, hand.place, hand.sides)}
        <History copy={copy} hand={hand} names={namesOf(playersAt(copy, hand.place))} />
        {writable && (
          <Button data-once onClick={() => void restore()}>
            {_("Restore")}
          </Button>
        )}
      </div>
    );
  };
  return deleted.length ? (
    <LazyFold
      class={classes("fold", css.removed)}
      id="removed"
      summary={<summary>{`${_("Deleted hands")} (${deleted.length})`}</summary>}
      contents={() => deleted.map(one)}
    />
  ) : null;
}
