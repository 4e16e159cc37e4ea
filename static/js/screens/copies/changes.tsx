// What a link or a copy would change, each with a box to decline it, and who its names are.
import type { ComponentChildren, JSX } from "preact";
import { wouldLose } from "../../device/overruled";
import { phone } from "../../device/phone";
import type { ImportPlan, Update } from "../../formats/import-plan";
import type { Change, Choices, Question } from "../../ledger/meeting";
import { SuspendedMerges } from "../group/suspended";
import { dateAndTime } from "../../ui/dates";
import { ruleDifferences } from "../../ui/rule-names";
import { _, isolated, N_ } from "../../ui/words";
import { changeLines } from "../sheet/change-lines";

interface Props {
  plan: ImportPlan;
  /** Those of the group's that are worth saying. */
  changes: Change[];
  choices: Choices;
  choose: (choices: Choices) => void;
}

const CHANGES = {
  rename: N_("%(from)s is renamed %(to)s"),
  merge: N_("%(from)s and %(to)s become one player"),
  short: N_("Short name of %(player)s: %(from)s → %(to)s"),
  name: N_("The group's name: %(from)s → %(to)s"),
};

export function groupLines(change: Change): string[] {
  if (change.kind !== "rules")
    return [_(CHANGES[change.kind], { ...change, from: change.from || "–", to: change.to || "–" })];
  return [_("House rules"), ...ruleDifferences(change.from, change.to)];
}

function matchLines({ held, after }: Update): string[] {
  const lines = changeLines(held, after);
  const loses = wouldLose(phone.group?.uid ?? "", held, after).length > 0;
  return [
    `${dateAndTime(held.started)} · ${held.players.map(isolated).join(", ")}`,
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
    ...plan.updates.map((update) => box(update.key, update.taken, matchLines(update))),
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
  /** Null is a new player. */
  answer: string | null | undefined;
  /** Otherwise nobody looks like it, and it is a new player until somebody says not. */
  required: boolean;
  onAnswer: (answer: string | null) => void;
}

function Who({ question, answer, required, onAnswer }: WhoProps): JSX.Element {
  const options = [...question.likely, null, ...question.others];
  const chosen = answer === undefined && required ? "" : String(options.indexOf(answer ?? null));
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
        {options.map((name, at) => (
          <option value={at}>{name ?? _("A new player")}</option>
        ))}
      </select>
    </label>
  );
}
