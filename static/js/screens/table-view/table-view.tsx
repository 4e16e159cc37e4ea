// The totals, as large as they go, for a phone that lies in the middle of the table.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { readLocal, writeLocal } from "../../device/memory";
import { phone } from "../../device/store";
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
import { joinNames, opensWith, trumpText } from "../../ui/phrases";
import type { MatchProps } from "../../ui/route";
import { useTitle } from "../../ui/title";
import { _ } from "../../ui/words";
import { layOut } from "./layout";

const REMEMBERED = "table-view";
const CAPTION_HEIGHT = 44;

interface Facing {
  quarterTurns: number;
  /** A second copy faces the players opposite. */
  bothWays: boolean;
}

export function TableView({ copy }: MatchProps): JSX.Element {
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
    <main id="table" class="table-view" tabIndex={-1}>
      <h1 class="unseen">{_("Table view")}</h1>
      <div class="table-stage" ref={stage}>
        <div class="table-faces" style={{ width, height, transform }}>
          {width > 0 && bothWays && <Face copy={copy} {...size} opposite />}
          {width > 0 && <Face copy={copy} {...size} />}
        </div>
      </div>
      <div role="status">
        {phone.link === "down" && <p id="link-down">{_("No connection")}</p>}
        {phone.link === "locked" && <p id="link-locked">{_("The link no longer works")}</p>}
      </div>
      <div class="table-bar">
        <a class="back" href={href(sheetPath(copy))}>
          ‹ {_("Score sheet")}
        </a>
        <button id="turn" onClick={() => face({ quarterTurns: (quarterTurns + 1) % 4 })}>
          {_("Turn")}
        </button>
        <button
          id="both-ways"
          aria-pressed={bothWays}
          onClick={() => face({ bothWays: !bothWays })}
        >
          {_("Both ways")}
        </button>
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
  const short = shortOf(namesOf(creditedPlayers(copy)));
  const sides = teams(short.length);
  const names = sides.map((seats) => joinNames(seats, short));
  const totals = sides.map(([seat]) => formatPoints(result.totals[seat]));
  const size = layOut(width, height - CAPTION_HEIGHT, names, totals);
  return (
    <div class={opposite ? "table-face opposite" : "table-face"} aria-hidden={opposite}>
      <div class={size.across ? "table-sides across" : "table-sides"}>
        {sides.map(([seat]) => (
          <p class={`table-side side-${seat}`}>
            <span class="marked" style={{ fontSize: size.names }}>
              {names[seat]}
            </span>
            <strong style={{ fontSize: size.total }}>{totals[seat]}</strong>
            <span style={{ fontSize: size.remark }}>{remark(result, seat)}</span>
          </p>
        ))}
      </div>
      <p class="table-caption" style={{ height: CAPTION_HEIGHT }}>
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
  if (rubik.includes(seat)) return <b class="rubik">{_("RUBIK")}</b>;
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
