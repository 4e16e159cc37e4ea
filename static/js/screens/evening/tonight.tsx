// One page for the evening, whoever sat where.
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { phone } from "../../device/phone";
import { playerTable } from "../../rules/league";
import { isAbandoned } from "../../stats/summary";
import { day, eveningName } from "../../ui/dates";
import { Empty } from "../../ui/empty";
import { eveningHeadline } from "../../ui/telling";
import { evenings, heldOn, tonight } from "../../ui/evenings";
import { Frame } from "../../ui/frame";
import { cutNote, explanation } from "../../ui/league-table";
import { MatchList } from "../../ui/match-list";
import { nameOf } from "../../ui/names";
import { href } from "../../ui/navigation";
import { Button, Buttons } from "../../ui/parts/button";
import { Notice } from "../../ui/parts/notice";
import { Panel } from "../../ui/parts/panel";
import { isDay } from "../../ui/periods";
import type { ScreenProps } from "../../ui/route";
import { Missing } from "../../ui/sending/missing";
import { SendLink } from "../../ui/sending/send-link";
import { ShareButton } from "../../ui/sending/ways-out";
import { Standings } from "../../ui/standings";
import { REASONS } from "../../ui/wording";
import { _ } from "../../ui/words";
import { Tables } from "./tables";
import * as css from "./tonight.module.css";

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
  const finished = matches.filter((match) => match.finished);
  const [headline, underIt] = eveningHeadline(shown);
  return (
    <Frame
      title={isTonight ? _("Tonight") : eveningName(shown)}
      actions={finished.length > 0 && <ShareButton iconOnly subject={{ evening: shown }} />}
      dock={
        isTonight &&
        phone.group?.can_write && (
          <Button kind="main" href={href("/evening/seat")}>
            {_("Seat the next round")}
          </Button>
        )
      }
    >
      {date && date !== shown && <Notice kind="error">{_(REASONS.bad_day)}</Notice>}
      {!phone.complete && !isTonight && <p class="hint">{_("Some matches are still coming.")}</p>}
      <Missing />
      <Tables matches={matches} />
      {headline && (
        <Panel surface="felt" class={css.headline} title={headline}>
          {underIt}
        </Panel>
      )}
      {finished.length > 0 && (
        <section class="evening-table">
          <Standings
            lines={table}
            finished={finished}
            scope={{ evening: shown }}
            path="/evening"
            query={query}
          />
          <p class="hint">{explanation(true)}</p>
        </section>
      )}
      <SendLink key={shown} evening={shown} />
      <MatchList matches={over.slice(0, MOST_MATCHES)} />
      {over.length > MOST_MATCHES && <p class="hint">{cutNote(MOST_MATCHES, over.length)}</p>}
      {!matches.length && (isTonight || phone.complete) && (
        <Empty heading={isTonight ? _("No matches yet") : _("No match on this evening")} />
      )}
      <Neighbours evening={shown} />
    </Frame>
  );
}

function Neighbours({ evening }: { evening: string }): JSX.Element {
  const before = evenings()
    .filter((other) => other < evening)
    .pop();
  const after = evenings().find((other) => other > evening);
  return (
    <Buttons>
      {before && (
        <Button
          kind="quiet"
          icon={ChevronLeft}
          data-to="prev"
          href={href(`/evening?date=${before}`)}
        >
          {day(before)}
        </Button>
      )}
      {after && (
        <Button kind="quiet" data-to="next" href={href(`/evening?date=${after}`)}>
          {after === tonight() ? _("Tonight") : day(after)}
          <ChevronRight size={20} />
        </Button>
      )}
    </Buttons>
  );
}
