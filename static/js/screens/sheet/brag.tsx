// One line for the winner's screen, when a match has earned it.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { type News, newsOf } from "../../stats/news";
import { listed, RECORD_TITLES } from "../../ui/league-table";
import { nameOf, namesOf } from "../../ui/names";
import { playedMatches, summary } from "../../ui/played";
import { _ } from "../../ui/words";

function worded({ kind, players, value }: News): string {
  const facts = { names: listed(namesOf(players)), value };
  switch (kind) {
    case "top":
      return _("Top of the %(value)s table: %(names)s!", facts);
    case "wins":
      return _("%(names)s: %(value)s wins in a row!", facts);
    case "wins_ended":
      return _("%(names)s: a run of %(value)s wins is over.", facts);
    case "losses":
      return _("%(names)s: %(value)s losses in a row.", facts);
    case "losses_ended":
      return _("%(names)s won at last, after %(value)s losses!", facts);
    default:
      return _("A group record! %(title)s: %(names)s, %(value)s.", {
        ...facts,
        title: _(RECORD_TITLES[kind]),
      });
  }
}

/** Nothing is claimed while some of the group's matches are missing. */
export function Brag({ copy }: { copy: Copy }): JSX.Element | null {
  const matches = phone.complete ? playedMatches() : undefined;
  const news = useMemo(() => matches && newsOf(summary(copy), matches, nameOf), [copy, matches]);
  return news ? <p class="brag">{worded(news)}</p> : null;
}
