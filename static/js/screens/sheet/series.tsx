import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../device/server";
import { allMatches, latestMatches, phone } from "../../device/store";
import { inGroup } from "../../device/sync";
import type { Copy } from "../../ledger/copy";
import { type Series as Wins, seriesOf } from "../../stats/series";
import { eveningOf, localNow } from "../../ledger/time";
import { month } from "../kit/dates";
import { _ } from "../kit/words";

/** The server adds up the whole history. Without it, the phone knows only the evening for sure. */
export function Series({ copy }: { copy: Copy }): JSX.Element {
  const { group, pocket } = phone;
  const [whole, setWhole] = useState<Wins | undefined>();
  const behind = !pocket && [...phone.matches.values()].some(({ unsent }) => unsent);
  useEffect(() => {
    if (pocket) void allMatches();
    else if (group && !behind)
      void request<Wins>(`/sync/series/${copy.id}?${inGroup(group)}`).then((reply) =>
        setWhole(reply?.code === undefined ? (reply ?? undefined) : undefined),
      );
  }, [copy.id, group?.since, behind]);
  const held = seriesOf(copy, latestMatches());
  const wins = pocket ? held : behind ? undefined : whole;
  const tonight = eveningOf(copy.started) === eveningOf(localNow());
  const columns: [string, number[]][] = [
    [tonight ? _("Tonight") : _("That night"), (wins ?? held).evening],
  ];
  if (wins)
    columns.push(
      [tonight ? _("This month") : month(copy.started), wins.month],
      [_("Ever"), wins.ever],
    );
  return (
    <section class="panel series">
      <table class="figures">
        <caption>
          <h2>{_("The series")}</h2>{" "}
          <small>{_("Wins among these players. A rubik counts double.")}</small>
        </caption>
        <tbody>
          <tr>
            <td />
            {columns.map(([heading]) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
          {copy.players.map((name, seat) => (
            <tr>
              <th scope="row">{name}</th>
              {columns.map(([, bySeat]) => (
                <td>{bySeat[seat]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
