// The group's players, each leading to their name.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { knownPlayers, suspendedMerges } from "../../device/group";
import { recall, remember } from "../../device/memory";
import { Empty } from "../../ui/empty";
import { Frame } from "../../ui/frame";
import { href } from "../../ui/navigation";
import { _, language } from "../../ui/words";
import { SuspendedMerges } from "./suspended";

const SEEN = "suspended";

export const playersInOrder = (): string[] =>
  [...knownPlayers()].sort(new Intl.Collator(language()).compare);

export function PlayersScreen(): JSX.Element {
  const names = playersInOrder();
  const pairs = suspendedMerges();
  // Nothing can be done about them, so they are said once.
  const [seen] = useState(recall<string[]>(SEEN) ?? []);
  useEffect(() => remember(SEEN, pairs.map(String)), [String(pairs)]);
  return (
    <Frame title={_("Players")}>
      <SuspendedMerges pairs={pairs.filter((pair) => !seen.includes(String(pair)))} />
      {names.length ? (
        <>
          <p class="hint">{_("Tap a name to mend it, or to join two spellings of one person.")}</p>
          <div class="panel menu">
            {names.map((name) => (
              <a key={name} href={href(`/group/player?name=${encodeURIComponent(name)}`)}>
                {name}
              </a>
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
