// What the league's page and a player's have in common: feats, partners and rivals.
import { Handshake, type LucideIcon, Swords } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { partnershipTable } from "../../rules/league";
import { formatPoints } from "../../rules/points";
import type { Feat } from "../../stats/records";
import { rivalries } from "../../stats/rivals";
import type { Summary } from "../../stats/summary";
import { CHAMPION_MATCHES } from "../../stats/year";
import { day } from "../../ui/dates";
import { Empty } from "../../ui/empty";
import { cutNote, RankedTable, Rows } from "../../ui/league-table";
import { nameOf, namesOf } from "../../ui/names";
import { go, href, sheetPath } from "../../ui/navigation";
import { Button } from "../../ui/parts/button";
import { Fold } from "../../ui/parts/fold";
import { listed, together } from "../../ui/phrases";
import { _ } from "../../ui/words";
import * as css from "./feats.module.css";

const MOST_IN_A_FOLD = 10;

interface TileProps {
  title: string;
  figure: string | number;
  to?: string;
  children?: ComponentChildren;
}

export const Tiles = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <ul class={css.tiles}>{children}</ul>
);

export const Tile = ({ title, figure, to, children }: TileProps): JSX.Element => (
  <li>
    <a class={css.tile} href={to} data-tile>
      <span>{title}</span>
      <strong>{figure}</strong>
      {children}
    </a>
  </li>
);

export const featTile = (title: string, feat?: Feat, figure?: string): ComponentChildren =>
  feat && (
    <Tile
      title={title}
      figure={figure ?? formatPoints(feat.value)}
      to={href(sheetPath(feat.match))}
    >
      <b>{listed(namesOf(feat.players))}</b>
      <small>
        {day(feat.match.evening)}
        {feat.hand && ` · ${_("Hand %(number)s", { number: feat.hand })}`}
      </small>
    </Tile>
  );

export const NothingPlayed = ({ ever }: { ever: boolean }): JSX.Element =>
  ever ? (
    <Empty heading={_("Nothing to brag about yet")}>
      <p>{_("Play a match, and the records begin.")}</p>
    </Empty>
  ) : (
    <Empty heading={_("No match was finished in this period")} />
  );

export const TitleNeedsMatches = (): JSX.Element => (
  <p class="hint">
    {_("A title needs enough matches: the champion has played at least %(count)s.", {
      count: CHAMPION_MATCHES,
    })}
  </p>
);

/** The address at which a fold stands. */
export interface Address {
  path: string;
  query: URLSearchParams;
}

interface FoldProps<T> extends Address {
  name: string;
  title: string;
  icon: LucideIcon;
  items: T[];
  children: (shown: T[]) => ComponentChildren;
}

// So that Back finds them as they were left.
const opened = new Map<string, boolean>();

/** A long list, which is cut unless the address asks for all of it by name. */
export function LongFold<T>({ name, title, icon, items, path, query, children }: FoldProps<T>) {
  const whole = query.get("all") === name;
  const key = path + name;
  const shown = whole ? items : items.slice(0, MOST_IN_A_FOLD);
  const showAll = ({ currentTarget }: JSX.TargetedEvent<HTMLElement>): void => {
    currentTarget.closest("details")?.querySelector("summary")?.focus({ preventScroll: true });
    query.set("all", name);
    go(`${path}?${query}`, { replace: true });
  };
  return items.length ? (
    <Fold
      icon={icon}
      title={`${title} (${items.length})`}
      id={name}
      open={opened.get(key) ?? whole}
      onToggle={({ currentTarget }) => opened.set(key, currentTarget.open)}
    >
      {children(shown)}
      {shown.length < items.length && (
        <p class={css.cut}>
          {cutNote(shown.length, items.length)}
          <Button small onClick={showAll}>
            {_("Show all")}
          </Button>
        </p>
      )}
    </Fold>
  ) : null;
}

interface PairsProps extends Address {
  finished: Summary[];
  byPoints: boolean;
  /** Only this player's, and without their own name. */
  player?: string;
}

export function Pairs({ finished, byPoints, player, ...address }: PairsProps): JSX.Element {
  const others = (players: string[]): string[] => namesOf(players.filter((one) => one !== player));
  const partners = partnershipTable(finished, byPoints, nameOf).filter(
    ({ members }) => !player || members.includes(player),
  );
  return (
    <>
      <LongFold
        icon={Handshake}
        name="partners"
        title={_("Best partners")}
        items={partners}
        {...address}
      >
        {(lines) => (
          <RankedTable
            lines={lines}
            byPoints={byPoints}
            label={({ members }) => together(others(members))}
          />
        )}
      </LongFold>
      <LongFold
        icon={Swords}
        name="rivals"
        title={_("Head to head")}
        items={rivalries(finished, nameOf, player)}
        {...address}
      >
        {(rivals) => (
          <>
            <Rows
              heads={[_("Played"), _("Wins"), _("Losses")]}
              rows={rivals.map(({ players, played, won, lost }) => ({
                label: others(players).join(" – "),
                cells: [played, <b>{won}</b>, lost],
              }))}
            />
            {!player && (
              <p class="hint">
                {_("Won and lost are the first name's. With three players, neither may have won.")}
              </p>
            )}
          </>
        )}
      </LongFold>
    </>
  );
}
