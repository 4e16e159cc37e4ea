// The group's matches: those in play, and then evening by evening.
import { ArchiveRestore, CalendarPlus, Moon, Search, Trash2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { heldMatch, storedMatches } from "../../device/store";
import { phone } from "../../device/phone";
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

interface Listing {
  chosen: Record<string, string>;
  /** Those that fit what is chosen. */
  found: Summary[];
  /** How much is shown is in the address, so that Back comes to the same place. */
  page: number;
  /** What is wrong with the dates. */
  problem: string | undefined;
}

export function HistoryScreen({ query }: ScreenProps): JSX.Element {
  const { scope, problem } = periodOf(query);
  const asked = (name: string): string => query.get(name) ?? "";
  const chosen = {
    player: usePlayerAsked(query.get("player")),
    players: /^[234]$/.test(asked("players")) ? asked("players") : "",
    result: phone.group?.can_write || asked("result") !== "deleted" ? asked("result") : "",
    since: scope.since ?? asked("since"),
    until: scope.until ?? asked("until"),
  };
  const all = storedMatches()
    .filter((copy) => !(copy.deleted && originalOf(copy, heldMatch)))
    .map(summary);
  const found = history(inScope(all, scope), chosen);
  const listing = { chosen, found, problem, page: Math.max(Number(asked("page")) || 1, 1) };
  return chosen.result === "deleted" ? (
    <Bin listing={listing} />
  ) : (
    <Home all={all} listing={listing} />
  );
}

const isFiltered = ({ chosen }: Listing): boolean => Object.values(chosen).some(Boolean);

function Home({ all, listing }: { all: Summary[]; listing: Listing }): JSX.Element {
  const writable = phone.group?.can_write;
  const [searching, setSearching] = useState(false);
  const filtered = isFiltered(listing);
  const showsFilters = searching || filtered;
  const toggleFilters = (): void => {
    setSearching(!showsFilters);
    if (filtered) go("/matches", { replace: true });
  };
  return (
    <Frame
      title="Kanasta"
      logo
      actions={
        all.length > 0 && (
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
      {showsFilters ? <Filters chosen={listing.chosen} /> : <AboveTheList all={all} />}
      <Pages listing={listing}>
        {(shown) => (
          <>
            <MatchList matches={shown.filter(({ in_play }) => in_play)} dated />
            <Evenings shown={shown.filter(({ in_play }) => !in_play)} />
          </>
        )}
      </Pages>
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

function AboveTheList({ all }: { all: Summary[] }): JSX.Element {
  const writable = phone.group?.can_write;
  return (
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
  );
}

interface PagesProps {
  listing: Listing;
  children: (shown: Summary[]) => JSX.Element;
}

/** The matches as far as they are asked for, and the way to older ones. */
function Pages({ listing, children }: PagesProps): JSX.Element {
  const { chosen, found, page, problem } = listing;
  const shown = found.slice(0, page * PAGE_SIZE);
  const showOlder = (): void =>
    go(withQuery("/matches", { ...chosen, page: page + 1 }), { replace: true });
  return (
    <>
      {problem && <Notice kind="error">{problem}</Notice>}
      {children(shown)}
      <StillComing />
      {!found.length &&
        phone.complete &&
        (isFiltered(listing) ? (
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
    </>
  );
}

const Bin = ({ listing }: { listing: Listing }): JSX.Element => (
  <Frame title={_("Deleted matches")} back={["/matches", _("Matches")]}>
    <Pages listing={listing}>{(shown) => <Deleted matches={shown} />}</Pages>
  </Frame>
);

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
