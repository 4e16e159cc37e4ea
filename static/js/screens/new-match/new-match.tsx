// Starting a match. With `?from=`, it goes on from the totals of one that a player has joined or left.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { page } from "../../device/page";
import { addMatch, changeMatch, heldMatch, phone } from "../../device/store";
import { changeGroup, playerNamed } from "../../device/group";
import { readRules, readSeats, type TypedRules, type TypedSeats } from "../../ledger/beginning";
import { type Copy, newCopy } from "../../ledger/copy";
import { edited } from "../../ledger/edits";
import { same } from "../../ledger/order";
import { isInPlay, recordOf } from "../../ledger/sheet";
import { localNow } from "../../ledger/time";
import { ruleChanges, STANDARD } from "../../rules/house";
import { cleanName } from "../../rules/names";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { standing } from "../../rules/standings";
import { ask } from "../kit/ask";
import { Frame } from "../kit/frame";
import { go, href, sheetPath } from "../kit/navigation";
import type { ScreenProps } from "../kit/route";
import { takeTyped } from "../kit/typed";
import { _ } from "../kit/words";
import { Complaint, complaintOf, RuleFields, TotalFields } from "./fields";
import { startGroup } from "./first-group";
import { Seats } from "./seats";

interface Form extends Omit<TypedSeats, "totals"> {
  /** By name, so that a total stays with its player when the seats change. */
  totals: Record<string, string>;
  rules: TypedRules;
  /** The match that this form has started already, when Back has led here again. */
  began?: string;
}

function firstForm(from: Copy | undefined): Form {
  const kept = (history.state as { form?: Form } | null)?.form;
  const players = from?.players ?? [];
  const totals = from ? standing(recordOf(from)).totals : [];
  const typed = takeTyped();
  return (
    kept ?? {
      names: [0, 1, 2, 3].map((seat) => players[seat] ?? typed?.[`player-${seat}`] ?? ""),
      totals: Object.fromEntries(players.map((name, seat) => [name, formatPoints(totals[seat])])),
      dealer: null,
      rules: {},
    }
  );
}

export function NewMatchScreen({
  query,
  children,
}: ScreenProps & { children?: ComponentChildren }): JSX.Element {
  const from = heldMatch(query.get("from") ?? "");
  const [form, setForm] = useState(() => firstForm(from));
  const [complaint, setComplaint] = useState("");
  const starting = useRef<{ busy?: boolean; posted?: Copy }>({}).current;
  const group = phone.group?.can_write ? phone.group : null;
  const house = from?.rules ?? group?.rules ?? STANDARD;
  const update = (changes: Partial<Form>): void => setForm({ ...form, ...changes });
  const players = form.names.filter((name) => cleanName(name)).map(playerNamed);
  const sides = teams(players.length);
  const totals = sides.map(
    (seats) => seats.map((seat) => form.totals[players[seat]]).find(Boolean) ?? "",
  );
  const setTotals = (typed: string[]): void => {
    const bySeat = sides.flatMap((seats, side) =>
      seats.map((seat) => [players[seat], typed[side]] as const),
    );
    update({ totals: { ...form.totals, ...Object.fromEntries(bySeat) } });
  };

  async function start(): Promise<void> {
    let { dealer } = form;
    if (dealer !== null && players.length > 1 && !cleanName(form.names[dealer])) {
      const choices = form.names.map((name, seat) => [cleanName(name), seat] as const);
      const question = _("The first dealer's seat is empty. Who deals first?");
      const chosen = await ask(question, [], [...choices.filter(([name]) => name), [_("Cancel")]]);
      if (chosen === undefined) return;
      dealer = chosen;
    }
    const rules = readRules(form.rules, house);
    const seats = readSeats({ ...form, totals, dealer }, rules, playerNamed);
    const copy = newCopy({ ...seats, rules, started: localNow() });
    if (!group) {
      // The same request however often Start is tapped, so that a lost reply starts no second group.
      const refused = await startGroup((starting.posted ??= copy));
      if (refused) return setComplaint(refused);
      await addMatch(starting.posted);
    }
    const earlier = heldMatch(starting.posted?.id ?? form.began ?? "");
    const unchanged =
      earlier && isInPlay(earlier) && same({ ...earlier, ...seats, rules }, earlier);
    if (!unchanged) {
      if (phone.pocket && !phone.matches.size) await changeGroup(() => ({ rules }));
      await addMatch(copy);
      // It was begun with the wrong players, and nothing has been played in it.
      if (earlier && !earlier.hands.length)
        await changeMatch(earlier.id, (wrong) => edited(wrong, { deleted: true }));
      if (from) await changeMatch(from.id, (left) => edited(left, { rematch: copy.id }));
    }
    const begun = unchanged ? earlier : copy;
    const kept = { ...form, dealer, began: begun.id };
    history.replaceState({ ...(history.state as object), form: kept }, "", href("/new"));
    go(sheetPath(begun));
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (starting.busy) return;
    starting.busy = true;
    void start()
      .catch((error: unknown) => setComplaint(complaintOf(error)))
      .finally(() => (starting.busy = false));
  }

  const changes = Object.keys(ruleChanges(house)).length;
  return (
    <Frame title={_("New match")} tab={group ? "" : "/new"}>
      <h1>{_("New match")}</h1>
      {children}
      {from && (
        <p class="notice">
          {_("The totals are carried over. Change the names, and adjust them if you like.")}
        </p>
      )}
      <form id="new-match" noValidate onSubmit={submit}>
        <Seats
          typed={{ ...form, totals }}
          onChange={({ totals: _totals, ...changed }) => update(changed)}
        />
        <details class="fold" open={Boolean(from ?? totals.some(Boolean)) || undefined}>
          <summary>{_("Carry totals over from paper")}</summary>
          {players.length ? (
            <TotalFields players={players} totals={totals} onChange={setTotals} />
          ) : (
            <p class="hint">{_("Fill in the names first.")}</p>
          )}
        </details>
        <details class="fold">
          <summary>{_("House rules") + (changes ? ` (${changes})` : "")}</summary>
          {group && phone.matches.size > 0 && (
            <p class="hint">
              <a href={href("/group/rules")}>
                {_("What you change here is for this match alone. Change the group's rules")}
              </a>
            </p>
          )}
          <RuleFields rules={house} typed={form.rules} onChange={(rules) => update({ rules })} />
        </details>
        {!group && !phone.pocket && (
          <div class="links">
            <a href={href("/join")}>{_("Join your friends' group")}</a>
            {page().kind === "page" && (
              <a href={href("/new?plain=1#moving")}>{_("Moving here from another server?")}</a>
            )}
          </div>
        )}
        <Complaint text={complaint} />
        <div class="dock">
          <button class="button primary">{_("Start the match")}</button>
        </div>
      </form>
    </Frame>
  );
}
