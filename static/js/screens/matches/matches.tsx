// The latest matches, live. Filters and older matches are the server's, which has them all.
import type { ComponentChildren, JSX } from "preact";
import { LATEST } from "../../device/keeper";
import { latestMatches, phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { isInPlay } from "../../ledger/sheet";
import { Empty } from "../kit/empty";
import { Frame } from "../kit/frame";
import { href } from "../kit/navigation";
import { _ } from "../kit/words";
import { MatchList } from "./match-list";

export function inPlayFirst(matches: Copy[]): Copy[] {
  const playing = new Set(matches.filter(isInPlay));
  return [...playing, ...matches.filter((copy) => !playing.has(copy))];
}

export const MatchesFrame = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <Frame title={_("Matches")}>
    <div class="heading">
      <h1>{_("Matches")}</h1>
      <a class="button" href={href("/evening")}>
        {_("Tonight")}
      </a>
    </div>
    {children}
    {phone.group?.can_write && [
      <div class="links">
        <a href={href("/results/new")}>{_("Add a past result")}</a>
        <a href={href("/matches?result=deleted")}>{_("Deleted matches")}</a>
      </div>,
      <div class="dock">
        <a class="button primary" href={href("/new")}>
          {_("New match")}
        </a>
      </div>,
    ]}
  </Frame>
);

export const NoMatches = (): JSX.Element => (
  <Empty heading={_("No matches yet")}>
    <p>{_("Every match you play will be kept here.")}</p>
  </Empty>
);

export function MatchesScreen(): JSX.Element {
  const matches = inPlayFirst(latestMatches().slice(0, LATEST));
  return (
    <MatchesFrame>
      {phone.group?.sample && (
        <p class="notice">{_("This is a sample group. Its players and matches are made up.")}</p>
      )}
      <MatchList matches={matches} />
      {matches.length ? (
        <div class="buttons">
          <a class="button" href={href("/matches?page=1")}>
            {_("All matches, with filters")} ›
          </a>
        </div>
      ) : (
        phone.asked && <NoMatches />
      )}
    </MatchesFrame>
  );
}
