// Every match on the phone, with a filter by player.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LATEST } from "../../device/keeper";
import { allMatches, phone, storedMatches } from "../../device/store";
import { knownPlayers } from "../../device/group";
import { Empty } from "../kit/empty";
import { go } from "../kit/navigation";
import type { ScreenProps } from "../kit/route";
import { _ } from "../kit/words";
import { MatchList } from "./match-list";
import { inPlayFirst, MatchesFrame, NoMatches } from "./matches";

export function HistoryScreen({ query }: ScreenProps): JSX.Element {
  const [shown, setShown] = useState(LATEST);
  const player = query.get("player") ?? "";
  const deleted = query.get("result") === "deleted";
  useEffect(() => void allMatches(), []);
  const matches = storedMatches().filter(
    ({ players, stints, ...copy }) =>
      copy.deleted === deleted &&
      (!player || players.includes(player) || stints.some(({ name }) => name === player)),
  );
  const filter = (name: string): void => {
    const wanted = new URLSearchParams(query);
    wanted.set("player", name);
    go(`/matches?${wanted.toString()}`, { replace: true });
  };
  if (!phone.matches.size)
    return (
      <MatchesFrame>
        <NoMatches />
      </MatchesFrame>
    );
  return (
    <MatchesFrame>
      {deleted && <h2>{_("Deleted matches")}</h2>}
      <label class="field">
        <span>{_("Player")}</span>
        <select
          name="player"
          value={player}
          onChange={({ currentTarget }) => filter(currentTarget.value)}
        >
          <option value="">{_("Anyone")}</option>
          {knownPlayers().map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </label>
      <MatchList matches={inPlayFirst(matches.slice(0, shown))} />
      {!matches.length && <Empty heading={_("No match fits")} />}
      {matches.length > shown && (
        <div class="buttons">
          <button class="button" data-once onClick={() => setShown(shown + LATEST)}>
            {_("Older")} ›
          </button>
        </div>
      )}
    </MatchesFrame>
  );
}
