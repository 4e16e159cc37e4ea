// One page for the evening, whoever sat where.
import type { JSX } from "preact";
import { phone } from "../../device/store";
import { playerTable } from "../../rules/league";
import { isAbandoned } from "../../stats/summary";
import { day, eveningName } from "../../ui/dates";
import { evenings, heldOn, tonight } from "../../ui/evenings";
import { Frame } from "../../ui/frame";
import { cutNote, explanation, RankedTable, ShareTable } from "../../ui/league-table";
import { MatchList } from "../../ui/match-list";
import { nameOf } from "../../ui/names";
import { href } from "../../ui/navigation";
import { isDay } from "../../ui/periods";
import type { ScreenProps } from "../../ui/route";
import { Missing } from "../../ui/sending/missing";
import { SendLink } from "../../ui/sending/send-link";
import { REASONS } from "../../ui/wording";
import { _ } from "../../ui/words";
import { Tables } from "./tables";

const MOST_MATCHES = 60;

export function Tonight({ query }: ScreenProps): JSX.Element {
  const date = query.get("date") ?? "";
  const shown = isDay(date) ? date : tonight();
  const isTonight = shown === tonight();
  const matches = heldOn(shown);
  const table = playerTable(
    matches.filter((match) => !isAbandoned(match)),
    true,
    nameOf,
  );
  const over = matches.filter((match) => !match.in_play).reverse();
  const link = (rel: string, to: string | undefined): JSX.Element | null =>
    to ? (
      <a class="button quiet" rel={rel} href={href(`/evening?date=${to}`)}>
        {rel === "prev" ? `‹ ${day(to)}` : `${to === tonight() ? _("Tonight") : day(to)} ›`}
      </a>
    ) : null;
  return (
    <Frame title={isTonight ? _("Tonight") : eveningName(shown)}>
      {date && date !== shown && <p class="notice error">{_(REASONS.bad_day)}</p>}
      {!phone.complete && !isTonight && <p class="hint">{_("Some matches are still coming.")}</p>}
      <Missing />
      <Tables matches={matches} />
      {over.some(({ finished }) => finished) && (
        <>
          <section class="panel evening-table">
            <RankedTable lines={table} byPoints />
            <p class="hint">{explanation(true)}</p>
          </section>
          <ShareTable lines={table} period={eveningName(shown)} byPoints />
        </>
      )}
      <SendLink key={shown} evening={shown} />
      <MatchList matches={over.slice(0, MOST_MATCHES)} />
      {over.length > MOST_MATCHES && <p class="hint">{cutNote(MOST_MATCHES, over.length)}</p>}
      {!matches.length && (isTonight || phone.complete) && (
        <h2 class="empty">{isTonight ? _("No matches yet") : _("No match on this evening")}</h2>
      )}
      <div class="buttons">
        {link(
          "prev",
          evenings()
            .filter((other) => other < shown)
            .pop(),
        )}
        {link(
          "next",
          evenings().find((other) => other > shown),
        )}
      </div>
      {isTonight && phone.group?.can_write && (
        <div class="dock">
          <a class="button primary" href={href("/evening/seat")}>
            {_("Seat the next round")}
          </a>
        </div>
      )}
    </Frame>
  );
}
