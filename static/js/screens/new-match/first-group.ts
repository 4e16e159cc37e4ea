import { openGroup } from "../../device/opening";
import { request } from "../../device/server";
import type { Group } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { _ } from "../kit/words";

/** Only the server can start a group, which it does with its first match. Gives why not, if not. */
export async function startGroup(copy: Copy): Promise<string> {
  const form = new URLSearchParams({
    match_id: copy.id,
    started: copy.started,
    rules: JSON.stringify(copy.rules),
    dealer: String(copy.first_dealer),
  });
  copy.players.forEach((name, seat) => {
    form.set(`player-${seat}`, name);
    form.set(`start-${seat}`, String(copy.start[seat]));
  });
  const begun = await request<{ state: { group: number } }>("/new", form);
  if (begun?.code !== undefined) return begun.detail;
  const reply =
    begun && (await request<{ group: Group }>(`/offline/group?group=${begun.state.group}`));
  if (!reply) return _("That needs the server, which is out of reach.");
  if (reply.code !== undefined) return reply.detail;
  openGroup(reply.group);
  return "";
}
