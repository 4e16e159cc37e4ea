// Which of the group's players holds this phone. Only this phone knows.
import { recall, remember } from "../device/memory";
import { phone } from "../device/phone";
import { playerOf } from "./names";

const KEY = "own-player";

/** A standing id. Empty for "none of them", and undefined until the question is answered. */
export function ownPlayer(): string | undefined {
  const person = recall<string>(KEY);
  return person && playerOf(person);
}

export function setOwnPlayer(player: string): void {
  remember(KEY, player);
  phone.changed();
}
