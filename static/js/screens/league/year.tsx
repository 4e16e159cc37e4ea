// The year's titles, for the group and for each player.
import { Crown } from "lucide-preact";
import type { JSX } from "preact";
import { playerTable } from "../../rules/league";
import { inScope, yearScope, yearsPlayed } from "../../stats/scope";
import { tonight } from "../../ui/evenings";
import { Frame } from "../../ui/frame";
import { nameOf } from "../../ui/names";
import { go, href, previousPath, sheetPath } from "../../ui/navigation";
import { Discs } from "../../ui/parts/disc";
import { PillSelect, SelectField } from "../../ui/parts/field";
import { fitting } from "../../ui/parts/fitting";
import { Panel } from "../../ui/parts/panel";
import { isDay, withQuery } from "../../ui/periods";
import { playedMatches, StillComing } from "../../ui/played";
import type { ScreenProps } from "../../ui/route";
import { Missing } from "../../ui/sending/missing";
import { ShareButton } from "../../ui/sending/ways-out";
import { usePlayerAsked } from "../../ui/who";
import { _ } from "../../ui/words";
import { YEAR_PATH, yearTitle } from "../../ui/year-links";
import { NothingPlayed, TitleNeedsMatches } from "./feats";
import { type Title, yearCard } from "./year-card";
import * as css from "./year.module.css";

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
  const [head, ...titles] = card.rows;
  const back: [string, string] =
    player && previousPath() === "/stats/player"
      ? [withQuery("/stats/player", { player }), nameOf(player)]
      : ["/stats", _("Standings")];
  const show = (fields: object): void =>
    go(withQuery(YEAR_PATH, { year, player, ...fields }), { replace: true });
  return (
    <Frame
      title={yearTitle(year)}
      back={back}
      actions={
        years.some((other) => other !== year) && (
          <PillSelect
            label={_("Year")}
            name="year"
            value={year}
            options={[...new Set([...years, year])].map((one) => ({ value: one, label: one }))}
            onValue={(one) => show({ year: one })}
          />
        )
      }
      dock={players.length > 0 && <ShareButton kind="main" subject={{ card }} />}
    >
      <StillComing />
      <Missing />
      {players.length ? (
        <>
          <SelectField
            label={_("Whose")}
            name="player"
            value={player ?? ""}
            options={[
              { value: "", label: _("The group's") },
              ...players.map((one) => ({ value: one, label: nameOf(one) })),
            ]}
            onValue={(one) => show({ player: one })}
          />
          <Head {...head} />
          <ul class={css.titles}>
            {titles.map((title) => (
              <Tile key={`${title.title} ${title.names}`} {...title} />
            ))}
          </ul>
          {!player && <TitleNeedsMatches />}
        </>
      ) : (
        <NothingPlayed ever={!years.length} />
      )}
    </Frame>
  );
}

const Head = ({ title, people, names, figure, detail, won }: Title): JSX.Element => (
  <Panel surface="felt" class={css.head}>
    {won && <Crown size={32} />}
    {people.length > 0 && <Discs names={people} size={60} />}
    <h2>{title}</h2>
    <p class={css.names} style={fitting(names || figure)}>
      {names || figure}
    </p>
    {names && <p>{[figure, detail].filter(Boolean).join(" · ")}</p>}
  </Panel>
);

const Tile = ({ title, people, names, figure, detail, match }: Title): JSX.Element => (
  <li>
    <a class={css.title} href={match && href(sheetPath(match))}>
      <small>{title}</small>
      {people.length > 0 && <Discs names={people} size={28} />}
      <b class={css.names}>{names || figure}</b>
      {names && <span class={css.figure}>{figure}</span>}
      {detail && <small>{detail}</small>}
    </a>
  </li>
);
