// The sheets of the three ways out.
import type { JSX } from "preact";
import { heldMatch } from "../../device/store";
import { BottomSheet } from "../../ui/parts/bottom-sheet";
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
