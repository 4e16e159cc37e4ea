// What a link or a copy would change, each with a box to decline it, and who its names are.
import type { ComponentChildren, JSX } from "preact";
import { lossesIn } from "../../device/losses";
import type { ImportPlan, Update } from "../../formats/import-plan";
import type { GroupValue } from "../../ledger/group";
import type { Choices, GroupChange, Question } from "../../ledger/meeting";
import { same } from "../../ledger/order";
import { changeLines, groupLines } from "../../ui/change-lines";
import { dateAndTime } from "../../ui/dates";
import { nameOf, namesOf, playerOf } from "../../ui/names";
import { SuspendedMerges } from "../../ui/suspended";
import { _, isolated } from "../../ui/words";

interface Props {
  plan: ImportPlan;
  /** Those of the group's that are worth saying. */
  changes: GroupChange[];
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

export function Changes({ plan, changes, choices, choose }: Props): JSX.Element {
  const { declined = [], answers = new Map<string, string | null>() } = choices;
  const box = (key: string, taken: boolean, lines: string[]): ComponentChildren => (
    <label key={key} class="check change">
      <input
        type="checkbox"
        checked={taken}
        onChange={() =>
          choose({ declined: taken ? [...declined, key] : declined.filter((one) => one !== key) })
        }
      />
      <Lines lines={lines} />
    </label>
  );
  const boxes = [
    ...changes.flatMap((one) => (one.newer ? [box(one.key, one.taken, groupLines(one))] : [])),
    ...plan.updates.map((update) => box(update.key, update.taken, matchLines(plan.group, update))),
  ];
  const older = changes.filter(({ newer }) => !newer);
  return (
    <>
      {plan.strangers && (
        <p class="notice warning">
          {_("This shares no match and no player with your group. It may be another group's.")}
        </p>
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
          <h2>{_("What will change")}</h2>
          <p class="hint">{_("Untick whatever you do not want.")}</p>
          {boxes}
        </>
      )}
      {older.length > 0 && <h2>{_("Different, but not newer, so yours stays")}</h2>}
      {older.map((change, at) => (
        <p key={at} class="change">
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
    <label class="field">
      <span>{_("Who is “%(name)s”?", { name: question.name })}</span>
      <select
        required
        value={chosen}
        onChange={({ currentTarget }) => onAnswer(options[Number(currentTarget.value)])}
      >
        <option value="" disabled hidden={Boolean(chosen)}>
          {_("Choose…")}
        </option>
        {options.map((player, at) => (
          <option value={at}>{player ? nameOf(player) : _("A new player")}</option>
        ))}
      </select>
    </label>
  );
}
