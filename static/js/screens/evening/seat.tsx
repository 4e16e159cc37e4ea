// Who is here, and where they sit in the next round.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { beginMatches } from "../../device/group";
import { heldMatch, phone } from "../../device/store";
import type { Entrant } from "../../ledger/enrolling";
import { same } from "../../ledger/order";
import { matchesOf } from "../../ledger/round";
import { localNow } from "../../ledger/time";
import { STANDARD } from "../../rules/house";
import { layoutsFor, nextRound, type Round, swapped } from "../../rules/rota";
import type { Summary } from "../../stats/summary";
import { isClockTrusted } from "../../ui/clock";
import { company, type Company, keepCompany, unticked } from "../../ui/company";
import { heldOn, playedTonight, roundsTonight, tonight } from "../../ui/evenings";
import { focusNext } from "../../ui/focus";
import { useForm } from "../../ui/form";
import { Frame } from "../../ui/frame";
import { namesOf } from "../../ui/names";
import { go, sheetPath } from "../../ui/navigation";
import { ensureGroup, ReadOnly } from "../../ui/own-group";
import type { ScreenProps } from "../../ui/route";
import { useSubmit } from "../../ui/submit";
import { nameOfEntrant } from "../../ui/who";
import { _ } from "../../ui/words";
import { People } from "./people";
import { RoundView } from "./round-view";
import { Tables } from "./tables";

export function Seat({ query }: ScreenProps): JSX.Element {
  const [, redraw] = useState({});
  const [despite, setDespite] = useState({ matches: "", freeOnly: false });
  const { here, foursOnly } = company(heldMatch(query.get("after") ?? "")?.seated);
  const [ticking, setTicking] = useState(query.has("who") || here.length < 2);
  const title = _("Seat the next round");
  if (phone.group?.can_write === false) return <ReadOnly title={title} />;

  function change(changes: Partial<Company>): void {
    keepCompany({ here, foursOnly, ...changes });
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
    <button class="button" data-once onClick={() => setDespite({ matches, freeOnly })}>
      {label}
    </button>
  );

  return (
    <Frame title={title} back={phone.matches.size ? ["/evening", _("Tonight")] : ["/", _("Back")]}>
      {ticking || people.length < 2 ? (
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
          <button class="button quiet who" data-once onClick={() => tick(true)}>
            {`${_("Who is here?")} (${here.length})`}
          </button>
          {going.length && !chosen ? (
            <>
              <p class="notice warning" role="status">
                {_("This round is still being played.")}
              </p>
              <Tables matches={heldOn(tonight())} />
              <div class="buttons">
                {free.length > 1 && goOn(_("Seat those who are free"), true)}
                {goOn(_("Seat everyone anyway"), false)}
              </div>
            </>
          ) : (
            <Proposal here={people} foursOnly={foursOnly} onChange={change} />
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

function Proposal({ here, foursOnly, onChange }: ProposalProps): JSX.Element {
  // The rota draws by names, which two phones agree on even for a newcomer.
  const names = here.map(nameOfEntrant);
  const entrantCalled = (name: string): Entrant => here[names.indexOf(name)];
  const layouts = layoutsFor(here.length);
  const sizes = layouts[foursOnly ? layouts.length - 1 : 0];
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
  const choice = (label: string, fours: boolean): JSX.Element => (
    <button
      class="chip"
      aria-pressed={fours === foursOnly}
      onClick={() => onChange({ foursOnly: fours })}
    >
      {label}
    </button>
  );

  const [start, complaint] = useSubmit(async () => {
    const rules = phone.group?.rules ?? STANDARD;
    if (!(await isClockTrusted()) || !(await ensureGroup(rules))) return;
    const seating = mapRound(round, entrantCalled);
    const begun = {
      // A question about the clock may have been open while somebody was renamed.
      ...mapRound(seating, nameOfEntrant),
      departed: unticked(),
      after: rounds.length,
      rules,
      started: localNow(),
    };
    const matches = matchesOf(begun, heldMatch);
    await beginMatches(matches.map((match, table) => [match, seating.tables[table]]));
    onChange({});
    form.discard();
    go(matches.length > 1 ? "/evening" : sheetPath(matches[0]), { replace: true });
  });

  return (
    <>
      {layouts.length > 1 && (
        <div class="buttons round-layouts">
          {choice(
            _("Everyone plays: %(tables)s", { tables: layouts[0].join("\u00a0+\u00a0") }),
            false,
          )}
          {choice(_("%(count)s sitting out", { count: here.length % 4 }), true)}
        </div>
      )}
      <RoundView
        round={round}
        onSwap={(one, other) =>
          form.change({ when, round: mapRound(swapped(round, one, other), entrantCalled) })
        }
      />
      {!same(round, offered) && (
        <button
          class="button quiet"
          data-once
          onClick={() => {
            form.discard();
            focusNext(".dock .primary");
          }}
        >
          {_("Undo my changes of seats")}
        </button>
      )}
      {complaint}
      <div class="dock">
        <button class="button primary" data-once onClick={start}>
          {round.tables.length > 1 ? _("Start the matches") : _("Start the match")}
        </button>
      </div>
    </>
  );
}
