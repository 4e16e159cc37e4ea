// One page for the evening, whoever sat where.
import type { JSX } from "preact";
import { phone } from "../../device/store";
import { playerTable } from "../../rules/league";
import { Frame } from "../kit/frame";
import { go, href } from "../kit/navigation";
import { day } from "../kit/dates";
import type { ScreenProps } from "../kit/route";
import { _ } from "../kit/words";
import { cutNote, explanation, RankedTable, ShareTable } from "../league/parts";
import { isDay } from "../league/periods";
import { isAbandoned, tonight } from "./briefs";
import { MatchList } from "./match-list";
import { inTableOrder } from "./table-order";
import { useEvening } from "./use-evening";

const MOST_MATCHES = 60;

export function Tonight({ query }: ScreenProps): JSX.Element {
  const date = query.get("date") ?? "";
  const shown = isDay(date) ? date : tonight();
  const { matches, earlier, later, source } = useEvening(shown);
  const isTonight = shown === tonight();
  const title = isTonight ? _("Tonight") : _("That night");
  const table = playerTable(
    matches.filter((match) => !isAbandoned(match)),
    true,
  );
  const over = matches.filter((match) => !match.in_play).reverse();
  const next = later ?? (shown < tonight() ? tonight() : null);
  const link = (to: string, label: string, rel: string): JSX.Element => (
    <a class="button" rel={rel} href={href(to === tonight() ? "/evening" : `/evening?date=${to}`)}>
      {label}
    </a>
  );
  return (
    <Frame title={title} tab="/matches">
      <h1>
        {title} <small class="evening-day">{day(shown)}</small>
      </h1>
      {date && date !== shown && (
        <p class="notice error">{_("This is not a date. Type it like 31.12.2026.")}</p>
      )}
      {source === "phone" && !phone.pocket && !isTonight && (
        <p class="notice warning">{_("No signal, so only this phone's matches are shown.")}</p>
      )}
      <MatchList matches={inTableOrder(matches.filter((match) => match.in_play))} />
      {table.length > 0 && (
        <>
          <section class="panel evening-table">
            <RankedTable lines={table} byPoints />
            <p class="hint">{explanation(true)}</p>
          </section>
          <ShareTable
            lines={table}
            period={_("The evening of %(date)s", { date: day(shown) })}
            byPoints
          />
        </>
      )}
      <MatchList matches={over.slice(0, MOST_MATCHES)} />
      {over.length > MOST_MATCHES && <p class="hint">{cutNote(MOST_MATCHES, over.length)}</p>}
      {!matches.length && (isTonight || source !== "waiting") && (
        <h2 class="empty">{isTonight ? _("No matches yet") : _("No match on this evening")}</h2>
      )}
      <div class="buttons">
        {earlier && link(earlier, `‹ ${day(earlier)}`, "prev")}
        {next && link(next, `${next === tonight() ? _("Tonight") : day(next)} ›`, "next")}
      </div>
      <form
        class="inline-form"
        onSubmit={(event) => {
          event.preventDefault();
          go(`/evening?date=${event.currentTarget.querySelector("input")?.value ?? ""}`);
          scrollTo(0, 0);
        }}
      >
        <label class="field">
          <span>{_("Another evening")}</span>
          <input key={shown} type="date" name="date" defaultValue={shown} />
        </label>
        <button class="button">{_("Show")}</button>
      </form>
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
