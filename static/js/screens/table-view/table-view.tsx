// The totals, as large as they go, for a phone that lies in the middle of the table.
import { ChevronLeft, RotateCw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { readLocal, writeLocal } from "../../device/memory";
import { phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import {
  comingDealer,
  comingTrump,
  creditedPlayers,
  isInPlay,
  recordOf,
  sheetOf,
} from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { type Standing, standing } from "../../rules/standings";
import { currentMatch } from "../../ui/current-match";
import { namesOf, shortOf } from "../../ui/names";
import { go, href, sheetPath } from "../../ui/navigation";
import { Button, IconButton } from "../../ui/parts/button";
import { Chip } from "../../ui/parts/chip";
import { classes } from "../../ui/parts/classes";
import { Discs } from "../../ui/parts/disc";
import { joinNames, opensWith, trumpText } from "../../ui/phrases";
import type { MatchProps } from "../../ui/route";
import { useTitle } from "../../ui/title";
import { _ } from "../../ui/words";
import { layOut } from "./layout";
import * as css from "./table-view.module.css";

const REMEMBERED = "table-view";
const CAPTION_HEIGHT = 44;

interface Facing {
  quarterTurns: number;
  /** A second copy faces the players opposite. */
  bothWays: boolean;
}

export function TableView({ copy, writable }: MatchProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState([0, 0]);
  const [facing, setFacing] = useState(
    readLocal<Facing>(REMEMBERED) ?? { quarterTurns: 0, bothWays: false },
  );
  const { quarterTurns, bothWays } = facing;
  const [width, height] = quarterTurns % 2 ? [room[1], room[0]] : room;
  const current = currentMatch(copy);
  const next = !isInPlay(copy) && isInPlay(current) ? current : undefined;

  useTitle(_("Table view"));
  useEffect(() => {
    if (next) go(`${sheetPath(next)}/table`, { replace: true });
  }, [next?.id]);
  useLayoutEffect(() => {
    const box = stage.current;
    if (!box) return;
    const observer = new ResizeObserver(() => setRoom([box.clientWidth, box.clientHeight]));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  function face(change: Partial<Facing>): void {
    writeLocal(REMEMBERED, { ...facing, ...change });
    setFacing({ ...facing, ...change });
  }

  const transform = `translate(-50%, -50%) rotate(${quarterTurns * 90}deg)`;
  const size = { width, height: bothWays ? height / 2 : height };
  return (
    <main id="table" class={css.view} data-surface="felt" tabIndex={-1}>
      <h1 class="unseen">{_("Table view")}</h1>
      <div class={css.stage} ref={stage}>
        <div class={css.faces} data-faces style={{ width, height, transform }}>
          {width > 0 && bothWays && <Face copy={copy} {...size} opposite />}
          {width > 0 && <Face copy={copy} {...size} />}
        </div>
      </div>
      <div class={css.status} role="status">
        {phone.link === "down" && <p id="link-down">{_("No connection")}</p>}
        {phone.link === "locked" && <p id="link-locked">{_("The link no longer works")}</p>}
      </div>
      <div class={css.bar}>
        <Button class="back" icon={ChevronLeft} href={href(sheetPath(copy))}>
          {_("Sheet")}
        </Button>
        <IconButton
          id="turn"
          icon={RotateCw}
          label={_("Turn")}
          onClick={() => face({ quarterTurns: (quarterTurns + 1) % 4 })}
        />
        <Chip id="both-ways" chosen={bothWays} onClick={() => face({ bothWays: !bothWays })}>
          {_("Both ways")}
        </Chip>
        {writable && isInPlay(copy) && (
          <Button
            kind="main"
            class={css.enter}
            data-entry
            href={href(`${sheetPath(copy)}/hands/new`)}
          >
            {_("Enter hand %(number)s", { number: sheetOf(copy).hands.length + 1 })}
          </Button>
        )}
      </div>
    </main>
  );
}

interface FaceProps {
  copy: Copy;
  width: number;
  height: number;
  opposite?: boolean;
}

function Face({ copy, width, height, opposite }: FaceProps): JSX.Element {
  const result = standing(recordOf(copy));
  const players = namesOf(creditedPlayers(copy));
  const short = shortOf(players);
  const sides = teams(short.length);
  const names = sides.map((seats) => joinNames(seats, short));
  const totals = sides.map(([seat]) => formatPoints(result.totals[seat]));
  const size = layOut(width, height - CAPTION_HEIGHT, names, totals);
  return (
    <div class={classes(css.face, opposite && css.opposite)} aria-hidden={opposite}>
      <div class={classes(css.sides, size.across && css.across)}>
        {sides.map(([seat]) => (
          <p key={seat} class={css.side} data-side>
            <span class={css.names} style={{ fontSize: size.names }}>
              <Discs names={sides[seat].map((one) => players[one])} size={size.names} />
              {names[seat]}
            </span>
            <strong style={{ fontSize: size.total }}>{totals[seat]}</strong>
            <span style={{ fontSize: size.remark }}>{remark(result, seat)}</span>
          </p>
        ))}
      </div>
      <p class={css.caption} style={{ height: CAPTION_HEIGHT }}>
        {caption(copy, result, short)}
      </p>
    </div>
  );
}

function remark(
  { winners, rubik, finished, opening, raised }: Standing,
  seat: number,
): JSX.Element {
  if (winners.includes(seat)) return <b>{_("Winner")}</b>;
  if (rubik.includes(seat)) return <b class={css.rubik}>{_("RUBIK")}</b>;
  const text = finished ? "\u00a0" : opensWith(opening[seat]);
  return !finished && raised.includes(seat) ? <b>{text}</b> : <>{text}</>;
}

function caption(copy: Copy, { finished }: Standing, names: string[]): string {
  if (copy.deleted) return _("This match was deleted.");
  if (sheetOf(copy).clashes.length) return _("Two phones disagree about a hand.");
  if (finished) return "";
  if (copy.abandoned) return _("This match was abandoned.");
  const trump = comingTrump(copy);
  return [_("%(name)s deals", { name: names[comingDealer(copy)] }), trump && trumpText(trump)]
    .filter(Boolean)
    .join(" · ");
}
