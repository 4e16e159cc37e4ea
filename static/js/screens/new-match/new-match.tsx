// Starting a match. With `?from=`, it goes on from the totals of one that a player has joined or left.
import { Users } from "lucide-preact";
import type { JSX } from "preact";
import { page } from "../../device/page";
import { heldMatch, latestMatches } from "../../device/store";
import {
  inPlaces,
  isSomebody,
  readRules,
  readSeats,
  type TypedRules,
} from "../../ledger/beginning";
import { newId } from "../../ledger/copy";
import type { Entrant } from "../../ledger/enrolling";
import { same } from "../../ledger/order";
import { checkName, checkPlayers } from "../../rules/checks";
import { STANDARD } from "../../rules/house";
import { startTime } from "../../ui/clock";
import { addToCompany } from "../../ui/company";
import { Resumed, useForm } from "../../ui/form";
import { Frame } from "../../ui/frame";
import { namesOf } from "../../ui/names";
import { go, href, sheetPath } from "../../ui/navigation";
import { writableGroup } from "../../ui/own-group";
import { Button } from "../../ui/parts/button";
import { Chip } from "../../ui/parts/chip";
import type { ScreenProps } from "../../ui/route";
import { Seats } from "../../ui/seats";
import { useSubmit } from "../../ui/submit";
import { nameOfEntrant, whoIs } from "../../ui/who";
import { _ } from "../../ui/words";
import { askTotals } from "./ask-totals";
import { begin } from "./begin";
import {
  type Choices,
  dealingPlace,
  drawLots,
  followOwners,
  leftMatch,
  NO_CHOICES,
  sideStarts,
  withTotal,
} from "./choices";
import { GroupNotice, isAnotherGroup, wayBack } from "./another-group";
import { CarryingOn } from "./carrying-on";
import * as css from "./new-match.module.css";
import { isChanged, RulesAndTotals } from "./rules-and-totals";
import { isFirstScreen, Welcome, WelcomeActions } from "./welcome";

interface Typed extends Omit<Choices, "owners"> {
  names: Entrant[];
  owners: Entrant[];
  rules: TypedRules;
}

/** Kept with the step in the browser's history, for when Back leads here after the form is left. */
interface Begun {
  typed: Typed;
  match: string | undefined;
}

function titleOf(): string {
  if (isFirstScreen()) return "Kanasta";
  return isAnotherGroup() ? _("Start another group") : _("New match");
}

export function NewMatchScreen({ query }: ScreenProps): JSX.Element {
  const from = heldMatch(query.get("from") ?? "");
  const begun = (history.state as { begun?: Begun } | null)?.begun;
  const untouched = { ...NO_CHOICES, names: inPlaces(from?.seated ?? [], []).names, rules: {} };
  const form = useForm<Typed>(`new-match/${from?.id ?? ""}`, { ...untouched, ...begun?.typed });
  const typed = form.values;
  const names = typed.names.map(nameOfEntrant);
  const left = from && leftMatch(from, namesOf(from.seated));
  const choices = followOwners({ ...typed, owners: typed.owners.map(nameOfEntrant) }, names, left);
  const starts = sideStarts(choices, left);
  const choose = ({ totals, dealer }: Choices, seated = typed.names): void =>
    form.change({ totals, dealer, owners: typed.names, names: seated });
  const group = writableGroup();
  const house = group?.rules ?? STANDARD;
  const players = names.filter(Boolean);

  function keepForBack(kept: Begun): void {
    const address = href(from ? `/new?from=${from.id}` : "/new");
    history.replaceState({ ...(history.state as object), begun: kept }, "", address);
    form.discard();
  }

  function draw(): void {
    const { order, dealer } = drawLots(names, newId());
    choose(
      { ...choices, dealer },
      order.map((place) => typed.names[place]),
    );
  }

  async function seatRound(): Promise<void> {
    for (const name of players) checkName(name);
    const meant = await whoIs(typed.names);
    if (!meant) return;
    addToCompany(meant.filter(isSomebody));
    // A round takes only the names, so a form that holds more stays as a draft.
    if (players.length && !isChanged(typed.rules, starts))
      keepForBack({ typed, match: begun?.match });
    go("/evening/seat?who");
  }

  async function start(): Promise<void> {
    const rules = readRules(typed.rules, house);
    checkPlayers(players);
    const meant = await whoIs(typed.names);
    if (!meant) return;
    // An answer may have put a known player in a typed name's place.
    const owners = meant.map((one, place) =>
      same(one, typed.names[place]) ? names[place] : nameOfEntrant(one),
    );
    const answered = await askTotals({ ...choices, owners }, left);
    const settled = { ...typed, ...answered, owners: meant, names: meant };
    form.change(settled);
    const totals = sideStarts(answered, left).map(({ total }) => total);
    if (!totals.every((total) => total !== null)) return;
    const dealer = dealingPlace(answered, left);
    const seats = readSeats({ names: meant.map(nameOfEntrant), totals, dealer }, rules);
    const match = { ...seats, id: newId(), rules, started: startTime() };
    const earlier = heldMatch(begun?.match ?? "");
    const id = await begin(match, meant.filter(isSomebody), { from, earlier });
    if (!id) return;
    keepForBack({ typed: settled, match: id });
    go(sheetPath({ id }));
  }

  const [submit, complaint] = useSubmit((work: () => Promise<void> = start) => work());
  const isOpen = Boolean(group) || !page().closed;
  const isFirst = isFirstScreen();
  return (
    <Frame
      title={titleOf()}
      logo={isFirst}
      back={from ? sheetPath(from) : wayBack()}
      actions={isFirst && <WelcomeActions />}
      tabs={!latestMatches().length}
      dock={
        isOpen && (
          <Button kind="main" type="submit" form="new-match">
            {_("Start the match")}
          </Button>
        )
      }
    >
      <GroupNotice />
      {from && <CarryingOn key="from" from={from} />}
      {isOpen && (
        <form key="form" id="new-match" noValidate onSubmit={submit}>
          <Resumed form={form} />
          <h2 class={css.question}>{_("Who is playing?")}</h2>
          <p class={css.advice}>
            {players.length < 2
              ? _("Two to four, as they sit. Partners face each other.")
              : _("Tap the disc of whoever deals first.")}
          </p>
          <Seats
            entrants={typed.names}
            onChange={(changed) => form.change({ names: changed })}
            onReorder={(changed) => choose(choices, changed)}
            deal={{
              place: dealingPlace(choices, left),
              onChoose: (dealer) => choose({ ...choices, dealer }),
              onDraw: draw,
            }}
          >
            {!from && (
              <Chip icon={Users} onClick={(event) => submit(event, seatRound)}>
                {_("More than four players?")}
              </Chip>
            )}
          </Seats>
          {complaint}
          <RulesAndTotals
            players={players}
            starts={starts}
            house={house}
            rules={typed.rules}
            onTotal={(side, text) => choose(withTotal(choices, starts[side].places, text))}
            onRules={(rules) => form.change({ rules })}
          />
        </form>
      )}
      <Welcome />
    </Frame>
  );
}
