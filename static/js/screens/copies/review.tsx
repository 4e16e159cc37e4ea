// A link or a copy, shown with all that it would change. Nothing is stored before the button is tapped.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { carryOut } from "../../device/copies";
import { missingAfter } from "../../device/missing";
import { isChatBrowser } from "../../device/share";
import { phone, storedMatches } from "../../device/store";
import { caughtUp, type ImportPlan, planImport } from "../../formats/import-plan";
import type { Link } from "../../formats/link";
import { type Copy, peopleIn } from "../../ledger/copy";
import { type GroupValue, NEW_GROUP } from "../../ledger/group";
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
import { staysTwo } from "../../ui/suspended";
import { _ } from "../../ui/words";
import { Changes } from "./changes";
import * as css from "./copies.module.css";
import { useDoubles } from "./doubles";
import { CopyForTheApp, OtherApp } from "./other-app";
import { Preview } from "./preview";

/** A copy has no `payload`. */
export function Review({ link, payload }: { link: Link; payload: string }): JSX.Element {
  const { replica, evening } = link;
  const [choices, setChoices] = useState<Choices>({});
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  const { group, complete } = phone;
  const held = storedMatches();
  // The pocket edition always has a group, but nobody has made it theirs yet.
  const fresh = !group || (phone.pocket && !held.length && !Object.keys(group.edits).length);
  const keepsName = Boolean(payload) && !fresh;
  const details = fresh || (keepsName && hasUnchosenRules(group)) ? "theirs" : "newer";
  const plan = useMemo(() => {
    const ours = { group: group ?? NEW_GROUP, matches: held };
    const declined = [...(choices.declined ?? []), ...(keepsName ? ["name"] : [])];
    return orProblem(() => planImport(ours, replica, { ...choices, declined, details }));
  }, [group, held, choices]);
  const doubles = useDoubles("reason" in plan ? undefined : plan);
  const copies = replica.matches.filter(({ deleted }) => !deleted);
  const watching = group && !group.can_write;
  const waiting = Boolean(group) && !complete;
  const title = evening ? eveningName(evening) : payload ? _("Matches from a link") : _("The copy");
  const preview = <Preview group={replica.group} copies={copies} evening={evening} />;

  // Taking it would start a second group on the server that keeps the first.
  if (link.served && !group)
    return (
      <Frame title={title}>
        <CopyForTheApp
          payload={payload}
          why={_(
            "To play on in this group, scan its “Can enter hands” code. Or is it for the pocket app?",
          )}
          main
        />
        {preview}
      </Frame>
    );

  if (watching || "reason" in plan)
    return (
      <Frame title={title}>
        <Notice kind="warning">
          {"reason" in plan ? fileRefusal(plan) : _("This phone can look, but not add.")}
        </Notice>
        {preview}
      </Frame>
    );

  const unlisted = fresh ? ["name", "rules"] : keepsName ? ["name"] : [];
  const changes = plan.changes.filter(({ kind }) => !unlisted.includes(kind));
  const deleted = plan.added.filter((copy) => copy.deleted).length;
  const count = plan.added.filter((copy) => !copy.deleted && !doubles.isSame(copy)).length;
  const news = plan.added.length + plan.updates.length + changes.filter((one) => one.newer).length;
  const take = async (): Promise<void> => {
    const twice = answeredAlike(replica.group, copies, choices);
    setBusy(!twice);
    const refusal = twice ?? (await carryOut(plan, link).finally(() => setBusy(false)));
    if (refusal === "") {
      await doubles.settle();
      return go(destination(copies.map(doubles.keptFor), evening), { replace: true });
    }
    setFailure(refusal ?? _("That needs the server, which is out of reach."));
    focusNext("#not-added");
  };
  const label = count || fresh ? _("Add to my matches") : news ? _("Bring up to date") : _("Done");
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
      {label}
    </Button>
  );
  // Then the button follows the list, so that nobody reaches it without passing that.
  const listed =
    inChat ||
    Boolean(doubles.boxes) ||
    plan.updates.length + changes.length + plan.questions.length > 0;
  return (
    <Frame title={title} dock={!listed && button}>
      <form
        id="review"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void take();
        }}
      >
        {payload && <OtherApp payload={payload} />}
        <Panel>
          <p role="status" class={css.tally}>
            {waiting
              ? _("This phone's own matches are still coming. Adding waits for them.")
              : tally(count, deleted, news)}
          </p>
          {!group && <p class="hint">{_("Adding them starts a new group here.")}</p>}
          {!waiting && (
            <Changes
              plan={plan}
              changes={changes}
              choices={choices}
              choose={(more) => setChoices({ ...choices, ...more })}
            />
          )}
          {!waiting && doubles.boxes}
        </Panel>
        {payload && !waiting && !inChat && <StillMissing link={link} plan={plan} />}
        {failure && (
          <Notice id="not-added" kind="error" tabIndex={-1}>
            {failure}
          </Notice>
        )}
        {listed && <Buttons>{button}</Buttons>}
      </form>
      {preview}
    </Frame>
  );
}

/** Nobody has chosen them, so any others are offered, even if no edit of those was counted. */
const hasUnchosenRules = ({ rules, edits }: GroupValue): boolean =>
  !edits.rules && !Object.keys(ruleChanges(rules)).length;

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

function tally(added: number, deleted: number, news: number): string {
  const inBin = deleted ? ` · ${_("Deleted: %(count)s", { count: deleted })}` : "";
  if (added) return _("New matches: %(count)s", { count: added }) + inBin;
  return (news ? _("No new matches.") : _("You already have all of this.")) + inBin;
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
