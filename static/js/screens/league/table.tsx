// The league table of a period, and the group's records in it.
import { Calculator, Hourglass, Star } from "lucide-preact";
import type { JSX } from "preact";
import { knownPlayers } from "../../device/group";
import { phone } from "../../device/phone";
import { playerTable } from "../../rules/league";
import { league } from "../../rules/values";
import { type RecordName, recordsOf, twosCanastas } from "../../stats/records";
import { inScope, yearsPlayed } from "../../stats/scope";
import { championsOf } from "../../stats/year";
import { Frame } from "../../ui/frame";
import { explanation, RECORD_TITLES } from "../../ui/league-table";
import { nameOf } from "../../ui/names";
import { Chip, Chips } from "../../ui/parts/chip";
import { Disc } from "../../ui/parts/disc";
import { Fold } from "../../ui/parts/fold";
import { isSame, linkTo, periodName, periodOf } from "../../ui/periods";
import { figureName } from "../../ui/phrases";
import { playedMatches, StillComing } from "../../ui/played";
import type { ScreenProps } from "../../ui/route";
import { Missing } from "../../ui/sending/missing";
import { ShareButton } from "../../ui/sending/ways-out";
import { sortingOf } from "../../ui/standing-columns";
import { Podium, Standings } from "../../ui/standings";
import { _ } from "../../ui/words";
import { YearLink, YearOffer } from "../../ui/year-links";
import { featTile, LongFold, NothingPlayed, Pairs, Tiles, TitleNeedsMatches } from "./feats";
import { PeriodChoice, PeriodNote } from "./period-choice";

export function LeagueScreen({ query }: ScreenProps): JSX.Element {
  const address = { path: "/stats", query };
  const period = periodOf(query);
  const { scope } = period;
  const all = playedMatches();
  const matches = inScope(all, scope);
  const finished = matches.filter((match) => match.finished);
  const byPoints = Boolean(scope.evening);
  const lines = playerTable(finished, byPoints, nameOf);
  const table = { lines, byPoints, sorting: sortingOf(query), period: periodName(scope), matches };
  const feats = Object.entries(recordsOf(matches)).filter(([, feat]) => feat);
  const ever = isSame(scope, {});
  const ranked = new Set(lines.map(({ members }) => members[0]));
  const unranked = ever ? knownPlayers().filter((one) => !ranked.has(one)) : [];
  const chip = (player: string): JSX.Element => (
    <Chip
      key={player}
      lead={<Disc name={nameOf(player)} />}
      href={linkTo("/stats/player", { player })}
    >
      {nameOf(player)}
    </Chip>
  );
  return (
    <Frame
      title={_("Standings")}
      actions={
        <>
          {all.length > 0 && <PeriodChoice {...address} {...period} years={yearsPlayed(all)} />}
          {lines.length > 0 && <ShareButton iconOnly subject={{ table }} />}
        </>
      }
    >
      <YearOffer matches={all} />
      <PeriodNote {...period} />
      <StillComing />
      <Missing />
      {lines.length ? (
        <>
          <Podium lines={lines} byPoints={byPoints} />
          <Standings lines={lines} finished={finished} scope={scope} {...address} />
          {!championsOf(lines, byPoints).includes(lines[0]) && <TitleNeedsMatches />}
          {byPoints ? <p class="hint">{explanation(true)}</p> : <Formula />}
          <YearLink matches={finished} />
        </>
      ) : (
        phone.complete && <NothingPlayed ever={ever} />
      )}
      {feats.length > 0 && (
        <>
          <h2>{_("Best and worst")}</h2>
          <Tiles>
            {feats.map(([name, feat]) => featTile(_(RECORD_TITLES[name as RecordName]), feat))}
          </Tiles>
        </>
      )}
      <Pairs finished={finished} byPoints={byPoints} {...address} />
      <LongFold
        icon={Star}
        name="twos"
        title={_("Twos canastas")}
        items={twosCanastas(matches)}
        {...address}
      >
        {(made) => (
          <Tiles>
            {made.map((feat) =>
              featTile(figureName(feat.value ? "clean_twos" : "dirty_twos"), feat, "2 2 2 2"),
            )}
          </Tiles>
        )}
      </LongFold>
      <LongFold
        icon={Hourglass}
        name="unranked"
        title={_("No finished match yet")}
        items={unranked}
        {...address}
      >
        {(players) => <Chips>{players.map(chip)}</Chips>}
      </LongFold>
    </Frame>
  );
}

function Formula(): JSX.Element {
  const { even_strength: even, strength_scale: scale, steadying_matches: extra } = league;
  return (
    <Fold icon={Calculator} title={_("How the strength is worked out")}>
      <p>
        <b>
          {_("%(even)s + %(scale)s × (wins − luck's wins) ÷ (matches + %(extra)s)", {
            even,
            scale,
            extra,
          })}
        </b>
      </p>
      <p>
        {_(
          "Luck wins half of the matches, or a third among three. The extra %(extra)s keeps a few matches from counting for much.",
          { extra },
        )}
      </p>
      <p>{explanation(false)}</p>
    </Fold>
  );
}
