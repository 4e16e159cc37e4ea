// A link or a copy, shown with all that it would change. Nothing is stored before the button is tapped.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { heldReplica } from "../../device/copies";
import { carryOut } from "../../device/importing";
import { missingAfter } from "../../device/missing";
import { isChatBrowser } from "../../device/share";
import { storedMatches } from "../../device/store";
import { phone } from "../../device/phone";
import { caughtUp, type ImportPlan, planImport } from "../../formats/import-plan";
import type { Link } from "../../formats/link";
import { type Copy, peopleIn } from "../../ledger/copy";
import type { GroupValue } from "../../ledger/group";
import type { Choices } from "../../ledger/meeting";
import { ruleChanges } from "../../rules/house";
import { eveningName } from "../../ui/dates";
import { fileRefusal, orProblem } from "../../ui/file-refusals";
import { focusNext } from "../../ui/focus";
import { Frame } from "../../ui/frame";
import { namesOf } from "../../ui/names";
import { go, sheetPath } from "../../ui/navigation";
import { Button, Buttons } from "../../ui/parts/button";
import { Notice } from "../../ui/parts/notice";
import { Panel } from "../../ui/parts/panel";
import { Gap } from "../../ui/sending/missing";
import { useSubmit } from "../../ui/submit";
import { staysTwo } from "../../ui/suspended";
import { _ } from "../../ui/words";
import { Changes } from "./changes";
import * as css from "./copies.module.css";
import { useDoubles } from "./doubles";
import { CopyForTheApp, OtherApp } from "./other-app";
import { Preview } from "./preview";

interface Props {
  link: Link;
  /** A copy has none. */
  payload: string;
}

export function Review({ link, payload }: Props): JSX.Element {
  const [choices, setChoices] = useState<Choices>({});
  const { group } = phone;
  const plan = useMemo(
    () => orProblem(() => planFor({ link, payload }, choices)),
    [group, storedMatches(), choices],
  );
  const instead = (notice: JSX.Element): JSX.Element => (
    <Frame title={titleOf({ link, payload })}>
      {notice}
      <Preview link={link} />
    </Frame>
  );
  // Taking it would start a second group on the server that keeps the first.
  if (link.served && !group) {
    const why = _(
      "To play on in this group, scan its “Can enter hands” code. Or is it for the pocket app?",
    );
    return instead(<CopyForTheApp payload={payload} why={why} main />);
  }
  if ("reason" in plan) return instead(<Notice kind="warning">{fileRefusal(plan)}</Notice>);
  if (group && !group.can_write)
    return instead(<Notice kind="warning">{_("This phone can look, but not add.")}</Notice>);
  return <Offer link={link} payload={payload} plan={plan} choices={choices} choose={setChoices} />;
}

function titleOf({ link: { evening }, payload }: Props): string {
  if (evening) return eveningName(evening);
  return payload ? _("Matches from a link") : _("The copy");
}

/** The pocket edition always has a group, though nobody may have made it theirs yet. */
function hasNoGroupYet(): boolean {
  const { group, pocket } = phone;
  return !group || (pocket && !storedMatches().length && !Object.keys(group.edits).length);
}

/** Nobody has chosen them, so any others are offered, even if no edit of those was counted. */
const hasUnchosenRules = ({ rules, edits }: GroupValue): boolean =>
  !edits.rules && !Object.keys(ruleChanges(rules)).length;

/** Its `changes` are only those that are the player's to approve. */
function planFor({ link: { replica }, payload }: Props, choices: Choices): ImportPlan {
  const ours = heldReplica();
  function plan(settled: Choices, unlisted: string[]): ImportPlan {
    const whole = planImport(ours, replica, { ...choices, ...settled });
    return { ...whole, changes: whole.changes.filter(({ kind }) => !unlisted.includes(kind)) };
  }
  if (hasNoGroupYet()) return plan({ details: "theirs" }, ["name", "rules"]);
  if (!payload) return plan({ details: "newer" }, []);
  // A link never renames the group.
  const declined = [...(choices.declined ?? []), "name"];
  return plan({ declined, details: hasUnchosenRules(ours.group) ? "theirs" : "newer" }, ["name"]);
}

interface OfferProps extends Props {
  plan: ImportPlan;
  choices: Choices;
  choose: (choices: Choices) => void;
}

function Offer({ link, payload, plan, choices, choose }: OfferProps): JSX.Element {
  const [failure, setFailure] = useState("");
  const doubles = useDoubles(plan);
  const [take, complaint] = useSubmit(async () => {
    const copies = link.replica.matches.filter(({ deleted }) => !deleted);
    const refusal =
      answeredAlike(link.replica.group, copies, choices) ?? (await carryOut(plan, link));
    if (refusal === "") {
      await doubles.settle();
      return go(destination(copies.map(doubles.keptFor), link.evening), { replace: true });
    }
    setFailure(refusal ?? _("That needs the server, which is out of reach."));
    focusNext("#not-added");
  });
  const waiting = Boolean(phone.group) && !phone.complete;
  const added = plan.added.filter((copy) => !copy.deleted && !doubles.isSame(copy)).length;
  // There the main button copies the link for the app.
  const inChat = Boolean(payload) && isChatBrowser();
  const button = (
    <Button
      type="submit"
      kind={inChat ? "secondary" : "main"}
      form="review"
      data-act="take-link"
      data-once
      disabled={waiting}
    >
      {labelOf(plan, added)}
    </Button>
  );
  // Then the button follows the list, so that nobody reaches it without passing that.
  const listed = inChat || Boolean(doubles.boxes) || needsReading(plan);
  return (
    <Frame title={titleOf({ link, payload })} dock={!listed && button}>
      <form id="review" onSubmit={take}>
        {payload && <OtherApp payload={payload} />}
        <Panel>
          <p role="status" class={css.tally}>
            {waiting
              ? _("This phone's own matches are still coming. Adding waits for them.")
              : tally(plan, added)}
          </p>
          {!phone.group && <p class="hint">{_("Adding them starts a new group here.")}</p>}
          {!waiting && (
            <>
              <Changes
                plan={plan}
                choices={choices}
                choose={(more) => choose({ ...choices, ...more })}
              />
              {doubles.boxes}
            </>
          )}
        </Panel>
        {payload && !waiting && !inChat && <StillMissing link={link} plan={plan} />}
        {failure && (
          <Notice id="not-added" kind="error" tabIndex={-1}>
            {failure}
          </Notice>
        )}
        {complaint}
        {listed && <Buttons>{button}</Buttons>}
      </form>
      <Preview link={link} />
    </Frame>
  );
}

const needsReading = ({ updates, changes, questions }: ImportPlan): boolean =>
  updates.length + changes.length + questions.length > 0;

const bringsNews = ({ added, updates, changes }: ImportPlan): boolean =>
  added.length + updates.length > 0 || changes.some(({ newer }) => newer);

function labelOf(plan: ImportPlan, added: number): string {
  if (added || hasNoGroupYet()) return _("Add to my matches");
  return bringsNews(plan) ? _("Bring up to date") : _("Done");
}

/** What the phone will lack even with this link. */
function StillMissing({ link, plan }: { link: Link; plan: ImportPlan }): JSX.Element {
  const gap = useMemo(() => {
    const byId = new Map(storedMatches().map((copy) => [copy.id, copy]));
    for (const copy of caughtUp(plan, byId)) byId.set(copy.id, copy);
    const held = [...byId.values()];
    return { held, periods: missingAfter(link, held) };
  }, [link, plan]);
  return <Gap {...gap} />;
}

function tally(plan: ImportPlan, added: number): string {
  const deleted = plan.added.filter((copy) => copy.deleted).length;
  const inBin = deleted ? ` · ${_("Deleted: %(count)s", { count: deleted })}` : "";
  if (added) return _("New matches: %(count)s", { count: added }) + inBin;
  return (bringsNews(plan) ? _("No new matches.") : _("You already have all of this.")) + inBin;
}

/** Why not, if two who sat at one table were both said to be one player. */
function answeredAlike(
  group: GroupValue,
  copies: Copy[],
  { answers }: Choices,
): string | undefined {
  for (const names of copies.map((copy) => namesOf(peopleIn(copy), group))) {
    const meant = names.map((name) => answers?.get(name));
    const at = meant.findIndex((one, seat) => one && meant.indexOf(one) < seat);
    if (at >= 0) return staysTwo([names[meant.indexOf(meant[at])], names[at]]);
  }
  return undefined;
}

const destination = (copies: Copy[], evening?: string): string =>
  evening ? `/evening?date=${evening}` : copies.length === 1 ? sheetPath(copies[0]) : "/matches";
