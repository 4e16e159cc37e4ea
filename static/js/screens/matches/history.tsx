// The group's matches: those in play, and then evening by evening.
import { ArchiveRestore, CalendarPlus, Moon, Search, Trash2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { heldMatch, phone, storedMatches } from "../../device/store";
import { originalOf } from "../../ledger/derived-ids";
import { setDeleted } from "../../ledger/edits";
import { history } from "../../stats/history";
import { inScope } from "../../stats/scope";
import type { Summary } from "../../stats/summary";
import { change } from "../../ui/change-match";
import { Empty } from "../../ui/empty";
import { Frame } from "../../ui/frame";
import { MatchList } from "../../ui/match-list";
import { go, href, sheetPath } from "../../ui/navigation";
import { Button, Buttons, IconButton } from "../../ui/parts/button";
import { Chip, Chips } from "../../ui/parts/chip";
import { List, Row } from "../../ui/parts/list";
import { Notice } from "../../ui/parts/notice";
import { linkTo, periodOf, withQuery } from "../../ui/periods";
import { StillComing, summary } from "../../ui/played";
import type { ScreenProps } from "../../ui/route";
import { usePlayerAsked } from "../../ui/who";
import { _ } from "../../ui/words";
import { YearOffer } from "../../ui/year-links";
import { Doubles } from "./doubles";
import { Evenings } from "./evenings";
import { Filters } from "./filters";
import { OwnPlace } from "./own-place";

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
  const [searching, setSearching] = useState(false);
  const showsFilters = (searching || filtered) && !inBin;
  const toggleFilters = (): void => {
    setSearching(!showsFilters);
    if (filtered) go("/matches", { replace: true });
  };
  const showOlder = (): void =>
    go(withQuery("/matches", { ...chosen, page: page + 1 }), { replace: true });
  return (
    <Frame
      title={inBin ? _("Deleted matches") : "Kanasta"}
      logo
      back={inBin ? ["/matches", _("Matches")] : undefined}
      actions={
        all.length > 0 &&
        !inBin && (
          <IconButton
            icon={showsFilters ? X : Search}
            label={_("Filter")}
            aria-expanded={showsFilters}
            onClick={toggleFilters}
          />
        )
      }
      dock={
        writable && (
          <Button kind="main" href={href("/new")}>
            {_("New match")}
          </Button>
        )
      }
    >
      {phone.group?.sample && (
        <Notice>{_("This is a sample group. Its players and matches are made up.")}</Notice>
      )}
      {showsFilters && <Filters chosen={chosen} />}
      {problem && <Notice kind="error">{problem}</Notice>}
      {!showsFilters && !inBin && (
        <>
          <YearOffer matches={all} />
          <OwnPlace />
          <Chips>
            <Chip icon={Moon} href={href("/evening")}>
              {_("Tonight")}
            </Chip>
            {writable && (
              <Chip icon={CalendarPlus} href={href("/results/new")}>
                {_("Add a past result")}
              </Chip>
            )}
          </Chips>
          {writable && <Doubles matches={all} />}
        </>
      )}
      <MatchList matches={shown.filter(({ in_play }) => in_play)} dated />
      {inBin ? (
        <Deleted matches={shown} />
      ) : (
        <Evenings shown={shown.filter(({ in_play }) => !in_play)} />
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
      {shown.length < found.length && (
        <Buttons>
          <Button data-once onClick={showOlder}>
            {_("Older")}
          </Button>
        </Buttons>
      )}
      {writable && !filtered && all.some(({ copy }) => copy.deleted) && (
        <List>
          <Row
            icon={Trash2}
            title={_("Deleted matches")}
            href={linkTo("/matches", { result: "deleted" })}
          />
        </List>
      )}
    </Frame>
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
          <Notice action={{ label: _("Score sheet"), href: href(sheetPath(restored)) }}>
            {_("The match is back.")}
          </Notice>
        )}
      </div>
      <MatchList matches={matches} dated>
        {(match) => (
          <Button small icon={ArchiveRestore} data-once onClick={() => void restore(match)}>
            {_("Restore")}
          </Button>
        )}
      </MatchList>
    </>
  );
}
