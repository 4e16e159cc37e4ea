// A match's note, date, totals from paper and rules, and ending or deleting it.
import { BookOpen, CirclePause, Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { openGroup } from "../../device/phone";
import { handOver } from "../../device/share";
import { changeMatch } from "../../device/store";
import { writeMatchFile } from "../../formats/group-file";
import { readNote } from "../../formats/values";
import { readRules, readTotals, type TypedRules } from "../../ledger/beginning";
import { type Copy, edited } from "../../ledger/copy";
import { setDeleted } from "../../ledger/edits";
import { same } from "../../ledger/order";
import { checkCopy } from "../../ledger/seating";
import { creditedPlayers, isInPlay, recordOf } from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import { refuse } from "../../rules/problems";
import { teams } from "../../rules/records";
import { standing } from "../../rules/standings";
import type { Edit } from "../../ui/change-match";
import { dateAndTime } from "../../ui/dates";
import { Resumed, useForm } from "../../ui/form";
import { Frame } from "../../ui/frame";
import { RuleFields, TotalFields } from "../../ui/match-fields";
import { namesOf } from "../../ui/names";
import { backTo, sheetPath } from "../../ui/navigation";
import { announce } from "../../ui/notice";
import { ReadOnly } from "../../ui/own-group";
import { Button } from "../../ui/parts/button";
import { TextArea, TextField } from "../../ui/parts/field";
import { Fold } from "../../ui/parts/fold";
import { List, Row } from "../../ui/parts/list";
import { joinNames } from "../../ui/phrases";
import type { MatchProps } from "../../ui/route";
import { confirmed, useSubmit } from "../../ui/submit";
import { lostRules, matchToShow } from "../../ui/way-back";
import { _ } from "../../ui/words";
import * as css from "./settings.module.css";

interface Typed {
  note: string;
  started: string;
  /** By side, as the players first sat. */
  totals: string[];
  rules: TypedRules;
}

// A phone's clock may be a little ahead of the table's.
const FUTURE = 60 * 60_000;

/** Between the sides as they first sat and as they sit now. Only three change order when reversed. */
const mirrored = (copy: Copy, [first, ...rest]: string[]): string[] => [
  first,
  ...(copy.turned ? rest.reverse() : rest),
];

function untouched(copy: Copy): Typed {
  const carried = teams(copy.seated.length).map(([seat]) =>
    copy.start[seat] ? formatPoints(copy.start[seat]) : "",
  );
  return {
    note: copy.note,
    started: copy.started.slice(0, 16),
    totals: mirrored(copy, carried),
    rules: {},
  };
}

function readChanges({ note, started, totals, rules }: Typed, copy: Copy): Partial<Copy> {
  const [was, changes] = [untouched(copy), {} as Partial<Copy>];
  if (note !== was.note) changes.note = readNote(note);
  if (started !== was.started) {
    if (!/^(19|[2-8]\d)\d\d-\d\d-\d\dT\d\d:\d\d$/.test(started)) refuse("bad_date", "bad_day");
    changes.started = `${started}:00${copy.started.slice(-6)}`;
  }
  if (!same(rules, was.rules)) changes.rules = readRules(rules, copy.rules);
  if (!same(totals, was.totals))
    changes.start = readTotals(
      mirrored(copy, totals),
      namesOf(copy.seated),
      changes.rules ?? copy.rules,
    );
  else if (changes.rules) checkCopy(openGroup(), { ...copy, ...changes });
  return changes;
}

/** What to ask about, if these rules would end the match, reopen it or change its winner. */
function otherOutcome(copy: Copy, rules = copy.rules): string | false {
  const changed = { ...copy, rules };
  const { winners } = standing(recordOf(changed));
  if (same(winners, standing(recordOf(copy)).winners)) return false;
  const names = joinNames(winners, namesOf(creditedPlayers(changed)));
  return winners.length
    ? _("With these rules the match is over, and %(names)s won.", { names })
    : _("With these rules nobody has won yet.");
}

/** Undo leaves alone whatever another phone has changed since. */
function offerUndo(before: Copy, changes: Partial<Copy>): void {
  const details = Object.keys(changes) as (keyof Copy)[];
  const revert: Edit = (now) => {
    const ours = details.filter((detail) => same(now[detail], changes[detail]));
    return edited(now, Object.fromEntries(ours.map((detail) => [detail, before[detail]])));
  };
  const undo = (): Promise<void> => changeMatch(before.id, revert);
  if (details.length) announce({ match: before.id, text: _("The change is saved."), undo });
}

export function SettingsScreen({ copy, query, writable }: MatchProps): JSX.Element {
  const base: Typed = { ...untouched(matchToShow(query, copy)), rules: lostRules(query, copy) };
  const form = useForm(`settings/${copy.id}`, base);
  const { note, started } = form.values;
  const totals = mirrored(copy, form.values.totals);

  // Every button saves what is on screen along with its own change.
  const [save, complaint] = useSubmit(async (also?: Edit) => {
    const changes = readChanges(form.values, copy);
    const date = changes.started ?? "";
    const early = Date.parse(date) > Date.now() + FUTURE;
    const doubts = [
      early && _("%(date)s has not come yet.", { date: dateAndTime(date) }),
      otherOutcome(copy, changes.rules),
    ];
    if (!(await confirmed(doubts))) return;
    await changeMatch(copy.id, (now) => edited(also?.(now) ?? now, changes));
    if (!also) offerUndo(copy, changes);
    form.discard();
    backTo(sheetPath(copy));
  });
  const download = (): Promise<unknown> => {
    const name = `kanasta-${copy.started.slice(0, 10)}.json`;
    return handOver(
      new File([writeMatchFile(openGroup(), copy)], name, { type: "application/json" }),
    );
  };
  const setTotal = (side: number, text: string): void =>
    form.change({
      totals: mirrored(
        copy,
        totals.map((old, at) => (at === side ? text : old)),
      ),
    });

  const title = _("Match settings");
  if (!writable) return <ReadOnly title={title} copy={copy} />;
  return (
    <Frame
      title={title}
      back={sheetPath(copy)}
      tabs={false}
      dock={
        <Button kind="main" type="submit" form="settings">
          {_("Save")}
        </Button>
      }
    >
      <Resumed form={form} />
      <form id="settings" class="panel" noValidate onSubmit={save}>
        <TextArea
          label={_("Note")}
          name="note"
          rows={2}
          value={note}
          onValue={(text) => form.change({ note: text })}
        />
        <TextField
          label={_("Began at")}
          name="started"
          class={css.started}
          type="datetime-local"
          value={started}
          onValue={(text) => form.change({ started: text })}
        />
        {!copy.result && [
          <h2 class={css.carried}>{_("Carry totals over from paper")}</h2>,
          <TotalFields
            key="totals"
            players={namesOf(copy.seated)}
            totals={totals}
            onChange={setTotal}
          />,
          <Fold
            key="rules"
            icon={BookOpen}
            title={_("House rules in this match")}
            open={form.resumed || !same(base.rules, {}) || undefined}
          >
            <RuleFields
              rules={copy.rules}
              typed={form.values.rules}
              onChange={(rules) => form.change({ rules })}
            />
          </Fold>,
        ]}
        {complaint}
      </form>
      <List>
        <Row
          icon={Download}
          title={_("Download the match file")}
          end={null}
          onClick={() => void download()}
        />
        {isInPlay(copy) && (
          <Row
            icon={CirclePause}
            title={_("Abandon the match")}
            end={null}
            onClick={(event) => save(event, (now) => edited(now, { abandoned: true }))}
          />
        )}
        <Row
          icon={Trash2}
          title={_("Delete the match")}
          danger
          end={null}
          onClick={(event) => save(event, (now) => setDeleted(now, true))}
        />
      </List>
      <p class="hint">
        {_(
          "An abandoned match can be played on, and a deleted one restored, from the list of matches.",
        )}
      </p>
    </Frame>
  );
}
