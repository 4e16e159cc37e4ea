// The year in a picture, for the group and for each player.
import type { JSX } from "preact";
import { playerNamed } from "../../device/group";
import { recall, remember } from "../../device/memory";
import { phone } from "../../device/store";
import { playerTable } from "../../rules/league";
import { inScope, yearOf, yearScope, yearsPlayed } from "../../stats/scope";
import type { Summary } from "../../stats/summary";
import { CHAMPION_MATCHES } from "../../stats/year";
import { tonight } from "../evening/matches";
import { Frame } from "../../ui/frame";
import { previousPath } from "../../ui/navigation";
import type { ScreenProps } from "../../ui/route";
import { _ } from "../../ui/words";
import { ShareCard } from "../share/share-card";
import { choice, showing } from "./choice";
import { NothingPlayed } from "./feats";
import { isDay, linkTo } from "./periods";
import { playedMatches, StillComing } from "./played";
import { yearCard } from "./year-card";

const PATH = "/stats/year";
/** The last year that this phone was offered. */
const OFFERED = "year-offered";

const titleOf = (year: string): string => _("%(year)s in a picture", { year });

export function YearScreen({ query }: ScreenProps): JSX.Element {
  const all = playedMatches();
  const years = yearsPlayed(all.filter(({ finished }) => finished));
  const asked = query.get("year") ?? "";
  const year = isDay(`${asked}-01-01`) ? asked : (years[0] ?? tonight().slice(0, 4));
  const matches = inScope(all, yearScope(year));
  const players = playerTable(matches.filter(({ finished }) => finished)).map(
    ({ members }) => members[0],
  );
  const name = players.find((one) => one === playerNamed(query.get("name") ?? ""));
  const card = yearCard(matches, year, name);
  const back: [string, string] =
    name && previousPath() === "/stats/player"
      ? [linkTo("/stats/player", { name }), name]
      : ["/stats", _("Standings")];
  return (
    <Frame title={titleOf(year)} back={back}>
      <form class="filters" {...showing(PATH, { year })}>
        {choice("name", _("Whose"), name ?? "", [
          ["", _("The group's")],
          ...players.map((one) => [one]),
        ])}
        {years.some((other) => other !== year) &&
          choice(
            "year",
            _("Year"),
            year,
            [...new Set([...years, year])].map((one) => [one]),
          )}
      </form>
      <StillComing />
      {players.length ? <ShareCard card={card} /> : <NothingPlayed ever={!years.length} />}
      {players.length > 0 && !name && (
        <p class="hint">
          {_("A title needs enough matches: the champion has played at least %(count)s.", {
            count: CHAMPION_MATCHES,
          })}
        </p>
      )}
    </Frame>
  );
}

/** Leads to the year of the last of these matches. */
export function YearLink({ matches, name }: { matches: Summary[]; name?: string }): JSX.Element {
  const year = yearOf(matches[matches.length - 1]);
  return (
    <a class="button year-link" href={linkTo(PATH, { year, name })}>
      <span aria-hidden="true">★</span> {titleOf(year)}
    </a>
  );
}

/** In January, until it is taken up or turned down. */
export function YearOffer({ matches }: { matches: Summary[] }): JSX.Element | null {
  const now = tonight();
  const year = String(Number(now.slice(0, 4)) - 1);
  if (now.slice(5, 7) !== "01" || recall(OFFERED) === year) return null;
  if (!matches.some((match) => match.finished && !match.copy.deleted && yearOf(match) === year))
    return null;
  const dismiss = ({ currentTarget }: JSX.TargetedEvent<HTMLElement>): void => {
    remember(OFFERED, year);
    currentTarget.closest("main")?.focus({ preventScroll: true });
    phone.changed();
  };
  return (
    <section class="felt year-offer">
      <h2>{_("%(year)s is over. Who won what?", { year })}</h2>
      <div class="buttons" data-once>
        <a class="button year-link" href={linkTo(PATH, { year })} onClick={dismiss}>
          {titleOf(year)}
        </a>
        <button class="button" onClick={dismiss}>
          {_("No, thanks")}
        </button>
      </div>
    </section>
  );
}
