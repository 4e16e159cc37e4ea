// The year in a picture, for the group and for each player.
import type { JSX } from "preact";
import { playerTable } from "../../rules/league";
import { inScope, yearScope, yearsPlayed } from "../../stats/scope";
import { CHAMPION_MATCHES } from "../../stats/year";
import { choice, showing } from "../../ui/address-form";
import { tonight } from "../../ui/evenings";
import { Frame } from "../../ui/frame";
import { nameOf } from "../../ui/names";
import { previousPath } from "../../ui/navigation";
import { isDay, linkTo } from "../../ui/periods";
import { ShareCard } from "../../ui/picture/share-card";
import { playedMatches, StillComing } from "../../ui/played";
import type { ScreenProps } from "../../ui/route";
import { usePlayerAsked } from "../../ui/who";
import { _ } from "../../ui/words";
import { YEAR_PATH, yearTitle } from "../../ui/year-links";
import { NothingPlayed } from "./feats";
import { yearCard } from "./year-card";

export function YearScreen({ query }: ScreenProps): JSX.Element {
  const all = playedMatches();
  const years = yearsPlayed(all.filter(({ finished }) => finished));
  const asked = query.get("year") ?? "";
  const year = isDay(`${asked}-01-01`) ? asked : (years[0] ?? tonight().slice(0, 4));
  const matches = inScope(all, yearScope(year));
  const players = playerTable(
    matches.filter(({ finished }) => finished),
    false,
    nameOf,
  ).map(({ members }) => members[0]);
  const whose = usePlayerAsked(query.get("player") ?? query.get("name"));
  const player = players.find((one) => one === whose);
  const card = yearCard(matches, year, player);
  const back: [string, string] =
    player && previousPath() === "/stats/player"
      ? [linkTo("/stats/player", { player }), nameOf(player)]
      : ["/stats", _("Standings")];
  return (
    <Frame title={yearTitle(year)} back={back}>
      <form class="filters" {...showing(YEAR_PATH, { year })}>
        {choice("player", _("Whose"), player ?? "", [
          ["", _("The group's")],
          ...players.map((one) => [one, nameOf(one)]),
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
      {players.length > 0 && !player && (
        <p class="hint">
          {_("A title needs enough matches: the champion has played at least %(count)s.", {
            count: CHAMPION_MATCHES,
          })}
        </p>
      )}
    </Frame>
  );
}
