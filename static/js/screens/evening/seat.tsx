// Who is here, and where they sit in the next round.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { changeMatches, heldMatch, phone } from "../../device/store";
import { matchesOf } from "../../ledger/round";
import { localNow } from "../../ledger/time";
import { layoutsFor, MOST_HERE, nextRound, type Round, swapped } from "../../rules/rota";
import type { Tables } from "../../rules/rota-history";
import { Frame } from "../kit/frame";
import { go, sheetPath } from "../kit/navigation";
import { unlessRefused } from "../kit/refusals";
import type { ScreenProps } from "../kit/route";
import { _ } from "../kit/words";
import { playedTonight, roundsTonight, tonight } from "./briefs";
import { type Company, company, keepCompany } from "./company";
import { MatchList } from "./match-list";
import { People } from "./people";
import { RoundView } from "./round-view";
import { inTableOrder, keepTableOrder } from "./table-order";

export function Seat({ query }: ScreenProps): JSX.Element {
  const [, redraw] = useState<Company>();
  const [despite, setDespite] = useState({ matches: "", freeOnly: false });
  const { here, foursOnly } = company(heldMatch(query.get("after") ?? "")?.players);
  const [ticking, setTicking] = useState(query.has("who") || here.length < 2);

  function change(changes: Partial<Company>): void {
    keepCompany({ here, foursOnly, ...changes });
    redraw({ here, foursOnly, ...changes });
  }

  // Another phone may have just started this very round, so going on takes a choice of its own.
  const going = playedTonight().filter(
    ({ in_play, players }) => in_play && players.some((name) => here.includes(name)),
  );
  const matches = going.map(({ id }) => id).join();
  const waiting = going.length > 0 && despite.matches !== matches;
  const free = here.filter((name) => !going.some(({ players }) => players.includes(name)));
  const people = despite.freeOnly ? free : here;
  const goOn = (label: string, freeOnly: boolean): JSX.Element => (
    <button class="button" data-once onClick={() => setDespite({ matches, freeOnly })}>
      {label}
    </button>
  );

  return (
    <Frame title={_("The next round")} tab="/matches" back={["/evening", _("Tonight")]}>
      <h1>{_("The next round")}</h1>
      <details
        class="fold"
        open={ticking}
        onToggle={({ currentTarget }) => setTicking(currentTarget.open)}
      >
        <summary>
          {_("Who is here?")} ({here.length})
        </summary>
        <People
          chosen={here}
          most={MOST_HERE}
          onToggle={(name) =>
            change({
              here: here.includes(name) ? here.filter((one) => one !== name) : [...here, name],
            })
          }
        />
      </details>
      {waiting ? (
        <>
          <p class="notice warning" role="status">
            {_("This round is still being played.")}
          </p>
          <MatchList matches={inTableOrder(going)} />
          <div class="buttons">
            {free.length > 1 && goOn(_("Seat those who are free"), true)}
            {goOn(_("Seat everyone anyway"), false)}
          </div>
        </>
      ) : people.length < 2 ? (
        <p class="hint">{_("Tick at least two people.")}</p>
      ) : ticking ? (
        <div class="dock">
          <button
            class="button primary"
            data-once
            onClick={() => {
              setTicking(false);
              scrollTo(0, 0);
            }}
          >
            {_("Show the tables")}
          </button>
        </div>
      ) : (
        <Proposal here={people} foursOnly={foursOnly} onChange={change} />
      )}
    </Frame>
  );
}

type ProposalProps = Company & { onChange: (changes: Partial<Company>) => void };

function Proposal({ here, foursOnly, onChange }: ProposalProps): JSX.Element {
  const layouts = layoutsFor(here.length);
  const sizes = layouts[foursOnly ? layouts.length - 1 : 0];
  const rounds = roundsTonight();
  const offered = useMemo(
    () => nextRound(here, sizes, rounds, tonight()),
    [JSON.stringify([[...here].sort(), sizes, rounds])],
  );
  const [overruled, setOverruled] = useState<{ offered: Round; round: Round }>();
  const round = overruled?.offered === offered ? overruled.round : offered;
  const choice = (label: string, fours: boolean): JSX.Element => (
    <button
      class="chip"
      aria-pressed={fours === foursOnly}
      onClick={() => onChange({ foursOnly: fours })}
    >
      {label}
    </button>
  );

  async function start(): Promise<void> {
    onChange({});
    await unlessRefused(() => startRound(round.tables, rounds.length));
  }

  return (
    <>
      {layouts.length > 1 && (
        <div class="buttons round-layouts">
          {choice(_("Everyone plays: %(tables)s", { tables: layouts[0].join(" + ") }), false)}
          {choice(_("%(count)s sitting out", { count: here.length % 4 }), true)}
        </div>
      )}
      <RoundView
        round={round}
        onSwap={(one, other) => setOverruled({ offered, round: swapped(round, one, other) })}
      />
      <div class="dock">
        <button class="button primary" data-once onClick={() => void start()}>
          {round.tables.length > 1 ? _("Start the matches") : _("Start the match")}
        </button>
      </div>
    </>
  );
}

async function startRound(tables: Tables, after: number): Promise<void> {
  if (!phone.group) return;
  const { rules } = phone.group;
  const copies = matchesOf({ tables, after, rules, started: localNow() }, heldMatch);
  await changeMatches(
    copies.map(({ id }) => id),
    (known, id) => known ?? copies.find((copy) => copy.id === id),
  );
  keepTableOrder(copies);
  go(copies.length > 1 ? "/evening" : sheetPath(copies[0]), { replace: true });
}
