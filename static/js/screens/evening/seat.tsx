// Who is here, and where they sit in the next round.
import { Undo2, Users } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { beginMatches } from "../../device/group";
import { heldMatch } from "../../device/store";
import { openGroup, phone } from "../../device/phone";
import type { Entrant } from "../../ledger/enrolling";
import { same } from "../../ledger/order";
import { matchesOf } from "../../ledger/round";
import { layoutsFor, nextRound, type Round, swapped } from "../../rules/rota";
import type { Summary } from "../../stats/summary";
import { isClockTrusted, startTime } from "../../ui/clock";
import { company, type Company, keepCompany, unticked } from "../../ui/company";
import { heldOn, playedTonight, roundsTonight, tonight } from "../../ui/evenings";
import { focusNext } from "../../ui/focus";
import { useForm } from "../../ui/form";
import { Frame } from "../../ui/frame";
import { namesOf } from "../../ui/names";
import { go, sheetPath } from "../../ui/navigation";
import { ensureGroup, ReadOnly } from "../../ui/own-group";
import { Button, Buttons } from "../../ui/parts/button";
import { Notice } from "../../ui/parts/notice";
import { Segmented } from "../../ui/parts/segmented";
import type { ScreenProps } from "../../ui/route";
import { useSubmit } from "../../ui/submit";
import { nameOfEntrant } from "../../ui/who";
import { _ } from "../../ui/words";
import { People, PEOPLE_FORM } from "./people";
import { RoundView } from "./round-view";
import * as css from "./seat.module.css";
import { Tables } from "./tables";

const ROUND_FORM = "round";

export function Seat({ query }: ScreenProps): JSX.Element {
  const [, redraw] = useState({});
  const [despite, setDespite] = useState({ matches: "", freeOnly: false });
  const present = company(heldMatch(query.get("after") ?? "")?.seated);
  const { here } = present;
  const [ticking, setTicking] = useState(query.has("who") || here.length < 2);
  const title = _("Seat the next round");
  if (phone.group?.can_write === false) return <ReadOnly title={title} />;

  function change(changes: Partial<Company>): void {
    keepCompany({ ...present, ...changes });
    redraw({});
  }

  function tick(on: boolean): void {
    setTicking(on);
    scrollTo(0, 0);
    focusNext("main button");
  }

  // Another phone may have just started this very round, so going on takes a choice of its own.
  const playsIn = (entrant: Entrant, { players }: Summary): boolean =>
    namesOf(players).includes(nameOfEntrant(entrant));
  const going = playedTonight().filter(
    (match) => match.in_play && here.some((entrant) => playsIn(entrant, match)),
  );
  const matches = going.map(({ id }) => id).join();
  const free = here.filter((entrant) => !going.some((match) => playsIn(entrant, match)));
  const chosen = despite.matches === matches;
  const people = chosen && despite.freeOnly ? free : here;
  const goOn = (label: string, freeOnly: boolean): JSX.Element => (
    <Button key={label} data-once onClick={() => setDespite({ matches, freeOnly })}>
      {label}
    </Button>
  );
  const isTicking = ticking || people.length < 2;
  const isBlocked = going.length > 0 && !chosen;

  function mainButton(): JSX.Element | undefined {
    const send = (form: string, label: string): JSX.Element => (
      <Button key={form} kind="main" type="submit" form={form} data-once>
        {label}
      </Button>
    );
    if (isTicking) return send(PEOPLE_FORM, _("Show the tables"));
    if (isBlocked) return undefined;
    const isOneTable = sizesFor({ ...present, here: people }).length === 1;
    return send(ROUND_FORM, isOneTable ? _("Start the match") : _("Start the matches"));
  }

  return (
    <Frame
      title={title}
      back={phone.matches.size ? ["/evening", _("Tonight")] : ["/", _("Back")]}
      tabs={false}
      dock={mainButton()}
    >
      {isTicking ? (
        <People
          here={here}
          onChange={(entrants) => {
            setTicking(true);
            change({ here: entrants });
          }}
          onDone={() => {
            setDespite({ matches: "", freeOnly: false });
            tick(false);
          }}
        />
      ) : (
        <>
          <Button small icon={Users} data-once onClick={() => tick(true)}>
            {`${_("Who is here?")} (${here.length})`}
          </Button>
          {isBlocked ? (
            <>
              <Notice kind="warning" role="status">
                {_("This round is still being played.")}
              </Notice>
              <Tables matches={heldOn(tonight())} />
              <Buttons>
                {free.length > 1 && goOn(_("Seat those who are free"), true)}
                {goOn(_("Seat everyone anyway"), false)}
              </Buttons>
            </>
          ) : (
            <Proposal {...present} here={people} onChange={change} />
          )}
        </>
      )}
    </Frame>
  );
}

type ProposalProps = Company & { onChange: (changes: Partial<Company>) => void };

/** Seats that were changed by hand, and the evening and round that they are for. */
interface ByHand {
  round?: Round<Entrant>;
  when?: string;
}

const mapRound = <From, To>({ tables, out }: Round<From>, to: (one: From) => To): Round<To> => ({
  tables: tables.map((table) => table.map(to)),
  out: out.map(to),
});

const shapeOf = ({ tables, out }: Round): unknown => [
  tables.map(({ length }) => length),
  [...tables.flat(), ...out].sort(),
];

const areFours = (sizes: number[]): boolean => sizes.every((size) => size === 4);

function sizesFor({ here, foursOnly, tableOfTwo }: Company): number[] {
  const layouts = layoutsFor(here.length);
  const isWanted = (sizes: number[]): boolean | undefined =>
    foursOnly ? areFours(sizes) : tableOfTwo && sizes.includes(2);
  return layouts.find(isWanted) ?? layouts[0];
}

function Layouts({ onChange, ...present }: ProposalProps): JSX.Element | null {
  const count = present.here.length;
  const layouts = layoutsFor(count);
  if (layouts.length < 2) return null;
  const labelOf = (sizes: number[]): string =>
    areFours(sizes)
      ? _("%(count)s sitting out", { count: count % 4 })
      : sizes.join("\u00a0+\u00a0");
  return (
    <Segmented
      class={css.layouts}
      label={_("Tables")}
      value={layouts.findIndex((sizes) => same(sizes, sizesFor(present)))}
      options={layouts.map((sizes, value) => ({ value, label: labelOf(sizes) }))}
      onValue={(at) =>
        onChange({ foursOnly: areFours(layouts[at]), tableOfTwo: layouts[at].includes(2) })
      }
    />
  );
}

function Proposal(props: ProposalProps): JSX.Element {
  const { here, onChange } = props;
  // The rota draws by names, which two phones agree on even for a newcomer.
  const names = here.map(nameOfEntrant);
  const entrantCalled = (name: string): Entrant => here[names.indexOf(name)];
  const sizes = sizesFor(props);
  const rounds = roundsTonight();
  const offered = useMemo(
    () => nextRound(names, sizes, rounds, tonight()),
    [JSON.stringify([[...names].sort(), sizes, rounds])],
  );
  const form = useForm<ByHand>("round", {});
  const when = `${tonight()} ${rounds.length}`;
  const kept = form.values.when === when ? form.values.round : undefined;
  const byHand = kept && mapRound(kept, nameOfEntrant);
  const round = byHand && same(shapeOf(byHand), shapeOf(offered)) ? byHand : offered;

  const [start, complaint] = useSubmit(async () => {
    const { rules } = openGroup();
    if (!(await isClockTrusted()) || !(await ensureGroup(rules))) return;
    const seating = mapRound(round, entrantCalled);
    const begun = {
      // A question about the clock may have been open while somebody was renamed.
      ...mapRound(seating, nameOfEntrant),
      departed: unticked(),
      after: rounds.length,
      rules,
      started: startTime(),
    };
    const matches = matchesOf(begun, heldMatch);
    await beginMatches(matches.map((match, table) => [match, seating.tables[table]]));
    onChange({});
    form.discard();
    go(matches.length > 1 ? "/evening" : sheetPath(matches[0]), { replace: true });
  });

  return (
    <form id={ROUND_FORM} onSubmit={start}>
      <Layouts {...props} />
      <RoundView
        round={round}
        onSwap={(one, other) =>
          form.change({ when, round: mapRound(swapped(round, one, other), entrantCalled) })
        }
      />
      {!same(round, offered) && (
        <Button
          kind="quiet"
          icon={Undo2}
          data-once
          onClick={() => {
            form.discard();
            focusNext(".dock .primary");
          }}
        >
          {_("Undo my changes of seats")}
        </Button>
      )}
      {complaint}
    </form>
  );
}
