// What a link or a copy would change, each with a box to decline it, and who its names are.
import type { ComponentChildren, JSX } from "preact";
import { lossesIn } from "../../device/losses";
import type { ImportPlan, Update } from "../../formats/import-plan";
import type { GroupValue } from "../../ledger/group";
import type { Choices, Question } from "../../ledger/meeting";
import { same } from "../../ledger/order";
import { changeLines, groupLines } from "../../ui/change-lines";
import { dateAndTime } from "../../ui/dates";
import { nameOf, namesOf, playerOf } from "../../ui/names";
import { Checkbox, SelectField } from "../../ui/parts/field";
import { Notice } from "../../ui/parts/notice";
import { SuspendedMerges } from "../../ui/suspended";
import { _, isolated } from "../../ui/words";
import * as css from "./copies.module.css";

interface Props {
  plan: ImportPlan;
  choices: Choices;
  choose: (choices: Choices) => void;
}

function matchLines(group: GroupValue, { held, after }: Update): string[] {
  const lines = changeLines(group, held, after);
  const loses = lossesIn(after).some((loss) => !lossesIn(held).some((lost) => same(lost, loss)));
  return [
    `${dateAndTime(held.started)} · ${namesOf(held.seated, group).map(isolated).join(", ")}`,
    ...(lines.length ? lines : [_("%(what)s: details changed", { what: _("Score sheet") })]),
    ...(loses ? [`⚠ ${_("This replaces a change made on this phone.")}`] : []),
  ];
}

const Lines = ({ lines: [first, ...rest] }: { lines: string[] }): JSX.Element => (
  <span>
    {first}
    {rest.map((line) => (
      <small>{line}</small>
    ))}
  </span>
);

export function Changes({ plan, choices, choose }: Props): JSX.Element {
  const { changes } = plan;
  const { declined = [], answers = new Map<string, string | null>() } = choices;
  const box = (key: string, taken: boolean, lines: string[]): ComponentChildren => (
    <div key={key} class={css.change} data-change="newer">
      <Checkbox
        label={<Lines lines={lines} />}
        checked={taken}
        onValue={() =>
          choose({ declined: taken ? [...declined, key] : declined.filter((one) => one !== key) })
        }
      />
    </div>
  );
  const boxes = [
    ...changes.flatMap((one) => (one.newer ? [box(one.key, one.taken, groupLines(one))] : [])),
    ...plan.updates.map((update) => box(update.key, update.taken, matchLines(plan.group, update))),
  ];
  const older = changes.filter(({ newer }) => !newer);
  return (
    <>
      {plan.strangers && (
        <Notice kind="warning">
          {_("This shares no match and no player with your group. It may be another group's.")}
        </Notice>
      )}
      {plan.questions.map((question) => (
        <Who
          key={question.name}
          question={question}
          answer={answers.get(question.name)}
          required={plan.strangers || question.likely.length > 0}
          onAnswer={(answer) => choose({ answers: new Map(answers).set(question.name, answer) })}
        />
      ))}
      <SuspendedMerges pairs={plan.suspended} />
      {boxes.length > 0 && (
        <>
          <h2 class={css.heading}>{_("What will change")}</h2>
          <p class="hint">{_("Untick whatever you do not want.")}</p>
          {boxes}
        </>
      )}
      {older.length > 0 && (
        <h2 class={css.heading}>{_("Different, but not newer, so yours stays")}</h2>
      )}
      {older.map((change, at) => (
        <p key={at} class={css.change} data-change="older">
          <Lines lines={groupLines(change)} />
        </p>
      ))}
    </>
  );
}

interface WhoProps {
  question: Question;
  /** An id. Null is a new player. */
  answer: string | null | undefined;
  /** Otherwise nobody looks like it, and it is a new player until somebody says not. */
  required: boolean;
  onAnswer: (answer: string | null) => void;
}

function Who({ question, answer, required, onAnswer }: WhoProps): JSX.Element {
  const options = [...question.likely, null, ...question.others];
  const chosen =
    answer === undefined && required
      ? ""
      : String(options.indexOf(answer ? playerOf(answer) : null));
  return (
    <SelectField
      label={_("Who is “%(name)s”?", { name: question.name })}
      required
      value={chosen}
      onValue={(at) => at && onAnswer(options[Number(at)])}
      options={[
        ...(chosen ? [] : [{ value: "", label: _("Choose…") }]),
        ...options.map((player, at) => ({
          value: String(at),
          label: player ? nameOf(player) : _("A new player"),
        })),
      ]}
    />
  );
}
