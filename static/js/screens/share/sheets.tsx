// The sheets of the three ways out, and the addresses that show the same as a page.
import type { JSX } from "preact";
import { heldMatch } from "../../device/store";
import { Frame } from "../../ui/frame";
import { sheetPath } from "../../ui/navigation";
import { BottomSheet } from "../../ui/parts/bottom-sheet";
import type { MatchProps } from "../../ui/route";
import { BackUp } from "../../ui/sending/back-up";
import { closeWayOut, type WayOut } from "../../ui/sending/ways-out";
import { _, N_ } from "../../ui/words";
import { Invite } from "./invite";
import { Share } from "./share";

const TITLES = { share: N_("Share"), invite: N_("Invite"), "back-up": N_("Back up") };

function contentsOf(way: WayOut): JSX.Element | undefined {
  if (way.name === "share") return <Share subject={way.subject()} />;
  if (way.name === "back-up") return <BackUp />;
  const copy = heldMatch(way.match);
  return copy && <Invite copy={copy} />;
}

export const WayOutSheet = ({ way }: { way: WayOut }): JSX.Element => (
  <BottomSheet key={way.name} id={way.name} title={_(TITLES[way.name])} onClose={closeWayOut}>
    {contentsOf(way)}
  </BottomSheet>
);

export const ShareScreen = ({ copy }: MatchProps): JSX.Element => (
  <Frame title={_("Share")} back={sheetPath(copy)}>
    <Share subject={{ copy }} />
  </Frame>
);

export const InviteScreen = ({ copy, query }: MatchProps): JSX.Element => (
  <Frame title={_("Invite")} back={sheetPath(copy)}>
    <Invite copy={copy} first={query.has("watch") ? "watch" : undefined} />
  </Frame>
);

export const HandOverScreen = ({ copy }: MatchProps): JSX.Element => (
  <Frame title={_("Invite")} back={sheetPath(copy)}>
    <Invite copy={copy} first="take-over" />
  </Frame>
);
