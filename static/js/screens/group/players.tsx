// The group's players, each leading to their name.
import type { JSX } from "preact";
import { knownPlayers, suspendedMerges } from "../../device/group";
import { Empty } from "../kit/empty";
import { Frame } from "../kit/frame";
import { href } from "../kit/navigation";
import { _, language } from "../kit/words";
import { SuspendedMerges } from "./suspended";

export const playersInOrder = (): string[] =>
  [...knownPlayers()].sort(new Intl.Collator(language()).compare);

export function PlayersScreen(): JSX.Element {
  const names = playersInOrder();
  return (
    <Frame title={_("Players")}>
      <SuspendedMerges pairs={suspendedMerges()} />
      {names.length ? (
        <>
          <p class="hint">{_("Tap a name to mend it, or to join two spellings of one person.")}</p>
          <div class="panel menu">
            {names.map((name) => (
              <a href={href(`/group/player?name=${encodeURIComponent(name)}`)}>{name}</a>
            ))}
          </div>
        </>
      ) : (
        <Empty heading={_("No players yet")}>
          <p>{_("Names are added when you start a match.")}</p>
        </Empty>
      )}
    </Frame>
  );
}
