// The top of the home screen: where this phone's player stands, once they have said who they are.
import { ChevronRight, UserRound, UserRoundX } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { knownPlayers } from "../../device/group";
import { phone } from "../../device/phone";
import { formOf } from "../../stats/form";
import { resultsOf } from "../../stats/player";
import { inScope, yearOf, yearScope } from "../../stats/scope";
import { titlesOf } from "../../stats/year";
import { tonight } from "../../ui/evenings";
import { FormDots } from "../../ui/form-dots";
import { wonOf } from "../../ui/league-table";
import { nameOf } from "../../ui/names";
import { ownPlayer, setOwnPlayer } from "../../ui/own-player";
import { BottomSheet } from "../../ui/parts/bottom-sheet";
import { Disc } from "../../ui/parts/disc";
import { List, Row } from "../../ui/parts/list";
import { linkTo } from "../../ui/periods";
import { listed } from "../../ui/phrases";
import { playedMatches } from "../../ui/played";
import { _ } from "../../ui/words";
import * as css from "./history.module.css";

export function OwnPlace(): JSX.Element | null {
  const player = ownPlayer();
  if (!phone.complete || !playedMatches().some(({ finished }) => finished)) return null;
  if (player === undefined) return <Question />;
  return knownPlayers().includes(player) ? <Place player={player} /> : null;
}

function Question(): JSX.Element {
  const [open, setOpen] = useState(false);
  const title = _("Which one are you?");
  return (
    <>
      <List>
        <Row icon={UserRound} title={title} onClick={() => setOpen(true)} />
      </List>
      {open && (
        <BottomSheet title={title} onClose={() => setOpen(false)}>
          <p class="hint">{_("This phone will then open on your place in the table.")}</p>
          <List>
            {knownPlayers().map((player) => (
              <Row
                key={player}
                lead={<Disc name={nameOf(player)} />}
                title={nameOf(player)}
                end={null}
                onClick={() => setOwnPlayer(player)}
              />
            ))}
            <Row
              icon={UserRoundX}
              title={_("None of them")}
              end={null}
              onClick={() => setOwnPlayer("")}
            />
          </List>
        </BottomSheet>
      )}
    </>
  );
}

/** This year's, or that of all time until they have finished a match this year. */
function Place({ player }: { player: string }): JSX.Element {
  const all = playedMatches();
  const year = tonight().slice(0, 4);
  const isThisYears = resultsOf(all, player).some((match) => yearOf(match) === year);
  const scope = isThisYears ? yearScope(year) : {};
  const { own, nemesis } = useMemo(
    () => titlesOf(inScope(all, scope), nameOf, player),
    [all, year, player],
  );
  const names = listed(nemesis.map(({ players }) => nameOf(players[1])));
  const heading = (rank: number): string =>
    isThisYears
      ? _("You are no. %(rank)s this year", { rank })
      : _("You are no. %(rank)s of all time", { rank });
  return (
    <a
      class={css.place}
      data-surface="felt"
      data-own-place
      href={linkTo("/stats/player", { player, ...scope })}
    >
      <Disc name={nameOf(player)} size={46} />
      <span class={css.words}>
        <b>{own ? heading(own.rank) : nameOf(player)}</b>
        <small>
          {own ? wonOf(own) : _("You have finished no match yet")}
          {names && ` · ${_("your nemesis: %(names)s", { names })}`}
        </small>
        <FormDots wins={formOf(all, player)} />
      </span>
      <ChevronRight size={20} />
    </a>
  );
}
