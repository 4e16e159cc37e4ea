import type { Query } from "../../rules/queries";
import { joinNames } from "../../ui/phrases";
import { _, N_ } from "../../ui/words";

const QUERIES: Record<string, string> = {
  over_pack: N_("The cards add up to %(points)s, but the whole pack is worth %(most)s."),
  table_too_low: N_(
    "These canastas alone are worth at least %(least)s, but the table shows %(points)s.",
  ),
  below_opening: N_("Opening takes %(least)s, but the table shows %(points)s."),
  too_many_canastas: N_("The pack cannot make this many canastas."),
  out_without_canasta: N_("Going out takes a canasta, but none is entered."),
  out_before_fiys: N_("Nobody can go out before both fiys are taken."),
  out_holding_cards: N_("A lone player who went out cannot still hold cards or a fiy."),
  solo_without_fiy: N_("The solo is whoever took the first fiy, but no fiy is entered."),
  score_too_high: N_("%(points)s in one hand would win a whole match. Is it mistyped?"),
  score_too_low: N_("%(points)s is more than one hand can lose. Is it mistyped?"),
};

export const queryText = ({ code, seats, facts }: Query, players: readonly string[]): string =>
  (seats.length ? `${joinNames(seats, players)}: ` : "") + _(QUERIES[code], facts);
