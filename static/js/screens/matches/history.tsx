// The group's matches: those in play, and then evening by evening.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { heldMatch, phone, storedMatches } from "../../device/store";
import { originalOf } from "../../ledger/derived-ids";
import { setDeleted } from "../../ledger/edits";
import { playerTable } from "../../rules/league";
import { history } from "../../stats/history";
import { inScope } from "../../stats/scope";
import { groupBy, type Summary } from "../../stats/summary";
import { change } from "../../ui/change-match";
import { dayAndWeekday, longMonth } from "../../ui/dates";
import { Empty } from "../../ui/empty";
import { Frame } from "../../ui/frame";
import { listed } from "../../ui/league-table";
import { MatchList } from "../../ui/match-list";
import { nameOf, namesOf } from "../../ui/names";
import { go, href, sheetPath } from "../../ui/navigation";
import { linkTo, periodOf, withQuery } from "../../ui/periods";
import { StillComing, summary } from "../../ui/played";
import type { ScreenProps } from "../../ui/route";
import { usePlayerAsked } from "../../ui/who";
import { _ } from "../../ui/words";
import { YearOffer } from "../../ui/year-links";
import { Doubles } from "./doubles";
import { Filters } from "./filters";

const PAGE_SIZE = 30;

export function HistoryScreen({ query }: ScreenProps): JSX.Element {
  const writable = phone.group?.can_write;
  const { scope, problem } = periodOf(query);
  const asked = (name: string): string => query.get(name) ?? "";
  const player = usePlayerAsked(query.get("player"));
  const chosen = {
    player,
    players: /^[234]$/.test(asked("players")) ? asked("players") : "",
    result: writable || asked("result") !== "deleted" ? asked("result") : "",
    since: scope.since ?? asked("since"),
    until: scope.until ?? asked("until"),
  };
  const all = storedMatches()
    .filter((copy) => !(copy.deleted && originalOf(copy, heldMatch)))
    .map(summary);
  const found = history(inScope(all, scope), chosen);
  // How much is shown is in the address, so that Back comes to the same place.
  const page = Math.max(Number(asked("page")) || 1, 1);
  const shown = found.slice(0, page * PAGE_SIZE);
  const filtered = Object.values(chosen).some(Boolean);
  const inBin = chosen.result === "deleted";
  return (
    <Frame
      title={inBin ? _("Deleted matches") : _("Matches")}
      back={inBin ? ["/matches", _("Matches")] : undefined}
    >
      {phone.group?.sample && (
        <p class="notice">{_("This is a sample group. Its players and matches are made up.")}</p>
      )}
      <YearOffer matches={all} />
      <nav class="buttons history-ways">
        <a class="button" href={href("/evening")}>
          {_("Tonight")}
        </a>
        {writable && (
          <a class="button" href={href("/results/new")}>
            {_("Add a past result")}
          </a>
        )}
      </nav>
      {writable && !filtered && <Doubles matches={all} />}
      <MatchList matches={filtered ? [] : shown.filter(({ in_play }) => in_play)} dated />
      {all.length > 0 && <Filters chosen={chosen} />}
      {problem && <p class="notice error">{problem}</p>}
      {filtered && <MatchList matches={shown.filter(({ in_play }) => in_play)} dated />}
      {inBin ? (
        <Deleted matches={shown} />
      ) : (
        <Evenings shown={shown.filter(({ in_play }) => !in_play)} all={all} />
      )}
      <StillComing />
      {!found.length &&
        phone.complete &&
        (filtered ? (
          <Empty heading={_("No match fits")} />
        ) : (
          <Empty heading={_("No matches yet")}>
            <p>{_("Every match you play will be kept here.")}</p>
          </Empty>
        ))}
      <div class="buttons">
        {shown.length < found.length && (
          <button
            class="button"
            data-once
            onClick={() =>
              go(withQuery("/matches", { ...chosen, page: page + 1 }), { replace: true })
            }
          >
            {_("Older")}
          </button>
        )}
      </div>
      {writable && !filtered && all.some(({ copy }) => copy.deleted) && (
        <p class="links">
          <a href={linkTo("/matches", { result: "deleted" })}>{_("Deleted matches")}</a>
        </p>
      )}
      {writable && (
        <div class="dock">
          <a class="button primary" href={href("/new")}>
            {_("New match")}
          </a>
        </div>
      )}
    </Frame>
  );
}

/** An evening's winner is that of all its matches, whichever of them are shown. */
function Evenings({ shown, all }: { shown: Summary[]; all: Summary[] }): JSX.Element {
  const byEvening = (matches: Summary[]) => groupBy(matches, ({ evening }) => evening);
  const whole = byEvening(all.filter(({ copy }) => !copy.deleted));
  const evenings = [...byEvening(shown)].sort(([a], [b]) => (a < b ? 1 : -1));
  return (
    <>
      {evenings.map(([date, matches], index) => (
        <section class="history-evening" key={date}>
          {evenings[index - 1]?.[0].slice(0, 7) !== date.slice(0, 7) && <h2>{longMonth(date)}</h2>}
          <h3>
            <a href={linkTo("/evening", { date })}>
              <span>{dayAndWeekday(date)}</span> <Winner matches={whole.get(date) ?? []} />
            </a>
          </h3>
          <MatchList matches={matches} />
        </section>
      ))}
    </>
  );
}

function Winner({ matches }: { matches: Summary[] }): JSX.Element | null {
  const lines = playerTable(
    matches.filter(({ finished }) => finished),
    true,
    nameOf,
  );
  const names = lines.flatMap(({ rank, members }) => (rank === 1 ? namesOf(members) : []));
  if (!names.length) return null;
  const facts = { names: listed(names) };
  return (
    <small>
      {names.length === lines.length
        ? _("All level")
        : matches.some(({ in_play }) => in_play)
          ? _("Ahead: %(names)s", facts)
          : _("Won by %(names)s", facts)}
    </small>
  );
}

function Deleted({ matches }: { matches: Summary[] }): JSX.Element {
  const [restored, setRestored] = useState<Summary>();
  const status = useRef<HTMLDivElement>(null);
  const restore = async (match: Summary): Promise<void> => {
    if (!(await change(match.copy, (copy) => setDeleted(copy, false)))) return;
    setRestored(match);
    status.current?.focus();
  };
  return (
    <>
      <div ref={status} role="status" tabIndex={-1}>
        {restored && (
          <p class="notice">
            {_("The match is back.")} <a href={href(sheetPath(restored))}>{_("Score sheet")} ›</a>
          </p>
        )}
      </div>
      <MatchList matches={matches} dated>
        {(match) => (
          <button class="button" data-once onClick={() => void restore(match)}>
            {_("Restore")}
          </button>
        )}
      </MatchList>
    </>
  );
}
