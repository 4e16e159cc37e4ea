// A change to a match or to the group, in a line.
import { changesBetween, type Kind, type MatchChange } from "../ledger/changes";
import type { Copy } from "../ledger/copy";
import type { GroupValue } from "../ledger/group";
import type { Loss } from "../ledger/losses";
import type { GroupChange } from "../ledger/meeting";
import { firstSeating } from "../ledger/mirror";
import { creditedPlayers, findHand, numberAt } from "../ledger/sheet";
import { scoresOf } from "../ledger/twins";
import { cardFace } from "../rules/cards";
import type { RuleName, RuleValue } from "../rules/house";
import { formatPoints } from "../rules/points";
import { teams } from "../rules/records";
import { dateAndTime } from "./dates";
import { namesOf, shortOf } from "./names";
import { joinNames } from "./phrases";
import { ruleDifferences, ruleName, ruleValue } from "./rule-names";
import { staysTwo } from "./suspended";
import { _, isolated, N_ } from "./words";

const SUBJECTS: Partial<Record<Kind, string>> = {
  hand: N_("Hand %(number)s"),
  dealer: N_("Dealer of hand %(number)s"),
  trump: N_("Trump of hand %(number)s"),
  seat: N_("Player"),
  note: N_("Note"),
  started: N_("Began at"),
  winner: N_("Winner"),
};

/** Both sides of a change as a player reads them. */
function shown(group: GroupValue, copy: Copy, { kind, was, now }: MatchChange): unknown[] {
  const sides = teams(copy.seated.length);
  if (kind === "hand")
    return [was, now].map((figures) => {
      const scores = figures && scoresOf(copy, figures);
      if (!scores) return _("Deleted").toLowerCase();
      return sides.map(([seat]) => formatPoints(scores[seat])).join(" / ");
    });
  if (kind === "seat")
    return [was, now].map(({ stints, holder }) =>
      namesOf([...stints.map(({ person }) => person), holder], group)
        .map(isolated)
        .join(" → "),
    );
  if (kind === "dealer") return [was, now].map((seat) => namesOf(copy.seated, group)[seat ?? -1]);
  if (kind === "trump") return [was, now].map((card) => card && cardFace(card));
  if (kind === "winner")
    return [was, now].map((seats) =>
      joinNames(seats, shortOf(namesOf(creditedPlayers(copy), group))),
    );
  if (kind === "started") return [was, now].map(dateAndTime);
  if (kind === "note") return [was, now].map((note) => note && `“${note}”`);
  return [was, now];
}

const wasAndNow = (what: string, before: unknown, after: unknown): string =>
  _("%(what)s: was %(before)s, now %(after)s", { what, before, after });

const ruleLine = (name: string, was: RuleValue, now: RuleValue): string =>
  wasAndNow(ruleName(name as RuleName), ruleValue(was), ruleValue(now));

/** `seated` is the match after the change. */
export function lineOf(group: GroupValue, seated: Copy, change: MatchChange): string {
  const { kind, at, now } = change;
  const copy = firstSeating(seated);
  const place = (kind === "hand" && findHand(copy, at)?.place) || at.split(",").map(Number);
  const number = numberAt(copy, place);
  if (kind === "deleted") return now ? _("This match was deleted.") : _("The match is restored.");
  if (kind === "abandoned")
    return now ? _("This match was abandoned.") : _("The match is played on.");
  if (kind === "rules") return ruleLine(at, change.was, now);
  if (kind === "turned") return _("The seating is reversed.");
  if (kind === "clash")
    return now
      ? _("Hand %(number)s was saved differently on two phones", { number })
      : _("Hand %(number)s is settled.", { number });
  const team = teams(copy.seated.length)[Number(at)];
  const what =
    kind === "total"
      ? joinNames(team, namesOf(copy.seated, group))
      : _(SUBJECTS[kind] ?? "", { number });
  const [before, after] = shown(group, copy, change).map((value) =>
    value === 0 ? 0 : value || "–",
  );
  if (before !== after) return wasAndNow(what, before, after);
  return _("%(what)s: details changed", { what });
}

/** With no `copy`, it is one of the group's details. */
export function lineOfLoss(group: GroupValue, copy: Copy | undefined, loss: Loss): string {
  if (copy) return lineOf(group, copy, loss as MatchChange);
  const { kind, at, was, now } = loss;
  if (kind === "parted") return staysTwo(now);
  if (kind === "rules") return ruleLine(at, was, now);
  const [name] = namesOf(at.split(","), group);
  const what = kind === "short" ? _("Short name of %(name)s", { name }) : _("Name");
  return wasAndNow(kind === "name" ? _("The group's name") : what, was || "–", now || "–");
}

/** All that an update from a file or a link would change in a held match. */
export function changeLines(group: GroupValue, held: Copy, caughtUp: Copy): string[] {
  const changes = changesBetween(group, held, caughtUp);
  const isNew = ({ kind, at }: MatchChange): boolean =>
    kind === "hand" && !held.hands.some(({ id }) => findHand(caughtUp, id)?.id === at);
  const count = changes.filter(isNew).length;
  const others = changes.filter((change) => !isNew(change));
  return [
    ...(count ? [_("New hands: %(count)s", { count })] : []),
    ...others.map((change) => lineOf(group, caughtUp, change)),
  ];
}

const GROUP_CHANGES = {
  rename: N_("%(from)s is renamed %(to)s"),
  merge: N_("%(from)s and %(to)s become one player"),
  short: N_("Short name of %(player)s: %(from)s → %(to)s"),
  name: N_("The group's name: %(from)s → %(to)s"),
};

export function groupLines(change: GroupChange): string[] {
  if (change.kind !== "rules")
    return [
      _(GROUP_CHANGES[change.kind], { ...change, from: change.from || "–", to: change.to || "–" }),
    ];
  return [_("House rules"), ...ruleDifferences(change.from, change.to)];
}
