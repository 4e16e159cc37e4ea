// The league table of a period, and the group's records in it.
import type { ComponentChildren, JSX } from "preact";
import { knownPlayers } from "../../device/group";
import { phone } from "../../device/store";
import { type Line, playerTable } from "../../rules/league";
import { type RecordName, recordsOf, twosCanastas } from "../../stats/records";
import { inScope, yearsPlayed } from "../../stats/scope";
import { choice, showing } from "../../ui/address-form";
import { Frame } from "../../ui/frame";
import {
  explanation,
  measureName,
  percent,
  RankedTable,
  RECORD_TITLES,
  ShareTable,
} from "../../ui/league-table";
import { nameOf } from "../../ui/names";
import { isSame, linkTo, periodName, periodOf } from "../../ui/periods";
import { figureName } from "../../ui/phrases";
import { playedMatches, StillComing } from "../../ui/played";
import type { ScreenProps } from "../../ui/route";
import { Missing } from "../../ui/sending/missing";
import { SendLink } from "../../ui/sending/send-link";
import { _, N_ } from "../../ui/words";
import { YearLink, YearOffer } from "../../ui/year-links";
import { featTile, Fold, NothingPlayed, Pairs } from "./feats";
import { PeriodChoice } from "./period-choice";

type Sort = [label: string, value: (line: Line) => number, text?: (line: Line) => string];

const SORTS = new Map<string, Sort>([
  ["played", [N_("Played"), ({ played }) => played]],
  ["won", [N_("Wins"), ({ won }) => won]],
  ["share", [N_("Win rate"), ({ won, played }) => won / played, percent]],
  ["given", [N_("Rubiks given"), ({ rubiksGiven }) => rubiksGiven]],
  ["suffered", [N_("Rubiks suffered"), ({ rubiksSuffered }) => rubiksSuffered]],
]);

export function LeagueScreen({ query }: ScreenProps): JSX.Element {
  const address = { path: "/stats", query };
  const period = periodOf(query);
  const { scope } = period;
  const all = playedMatches();
  const matches = inScope(all, scope);
  const finished = matches.filter((match) => match.finished);
  const byPoints = Boolean(scope.evening);
  const lines = playerTable(finished, byPoints, nameOf);
  const sort = SORTS.get(query.get("sort") ?? "");
  const feats = Object.entries(recordsOf(matches)).filter(([, feat]) => feat);
  const ever = isSame(scope, {});
  const ranked = new Set(lines.map(({ members }) => members[0]));
  const unranked = ever ? knownPlayers().filter((one) => !ranked.has(one)) : [];
  const link = (player: string, kind?: string): ComponentChildren => (
    <a key={player} class={kind} href={linkTo("/stats/player", { player, ...scope })}>
      {nameOf(player)}
    </a>
  );
  return (
    <Frame title={_("Standings")}>
      <YearOffer matches={all} />
      {all.length > 0 && <PeriodChoice {...address} {...period} years={yearsPlayed(all)} />}
      <StillComing />
      <Missing />
      {lines.length ? (
        <>
          <section class="panel league">
            <RankedTable
              lines={sort ? [...lines].sort((a, b) => sort[1](b) - sort[1](a)) : lines}
              byPoints={byPoints}
              label={({ members }) => link(members[0])}
              column={sort && [_(sort[0]), sort[2] ?? sort[1]]}
            />
            <p class="hint">{explanation(byPoints)}</p>
            <form {...showing("/stats", scope)}>
              {choice("sort", _("Sort by"), query.get("sort") ?? "", [
                ["", measureName(byPoints)],
                ...[...SORTS].map(([name, [label]]) => [name, _(label)]),
              ])}
            </form>
          </section>
          <ShareTable lines={lines} byPoints={byPoints} period={periodName(scope)}>
            <SendLink
              period={{ name: periodName(scope), matches: matches.map(({ copy }) => copy) }}
            />
          </ShareTable>
          <YearLink matches={finished} />
        </>
      ) : (
        phone.complete && <NothingPlayed ever={ever} />
      )}
      {feats.length > 0 && (
        <>
          <h2>{_("Best and worst")}</h2>
          <ul class="feats">
            {feats.map(([name, feat]) => featTile(_(RECORD_TITLES[name as RecordName]), feat))}
          </ul>
        </>
      )}
      <Pairs finished={finished} byPoints={byPoints} {...address} />
      <Fold name="twos" title={_("Twos canastas")} items={twosCanastas(matches)} {...address}>
        {(made) => (
          <ul class="feats">
            {made.map((feat) =>
              featTile(figureName(feat.value ? "clean_twos" : "dirty_twos"), feat, "2 2 2 2"),
            )}
          </ul>
        )}
      </Fold>
      <Fold name="unranked" title={_("No finished match yet")} items={unranked} {...address}>
        {(players) => <div class="chips">{players.map((player) => link(player, "chip"))}</div>}
      </Fold>
    </Frame>
  );
}
