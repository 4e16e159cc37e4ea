import { type Group, phone } from "../device/phone";
import { _ } from "./words";

const PLAYERS_NAMED = 3;

/** A group's name, with some of its players where another on this phone is called the same. */
export function groupLabel({ uid, name, players }: Group): string {
  const label = name || _("Group");
  const hasNamesake = [...phone.groups.values()].some(
    (other) => other.uid !== uid && other.name === name,
  );
  const some = players.slice(0, PLAYERS_NAMED).map((player) => player.name);
  return hasNamesake && some.length ? `${label} (${some.join(", ")})` : label;
}
