// Sending a form: once at a time, with its doubts asked and its refusal in words.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { RuleName } from "../rules/house";
import { type Problem, Refused } from "../rules/problems";
import { ask } from "./ask";
import { Notice } from "./parts/notice";
import { refusal } from "./refusals";
import { ruleName } from "./rule-names";
import { ABOUT_A_TOTAL } from "./wording";
import { _, N_ } from "./words";

const REASONS = {
  no_day: N_("Choose the day it was played."),
  no_total: N_("Type the final total."),
  result_player_count: N_(
    "This result has %(count)s players. For another number, delete it and add a new one.",
  ),
  too_many_here: N_("At most %(most)s people. Untick someone first."),
  too_few_here: N_("Tick at least two people."),
};

function explain(problem: Problem): string {
  const [, field, name] = /^(start|rules)\.(.*)/.exec(problem.place.field ?? "") ?? [];
  if (field === "start")
    return refusal({ ...problem, facts: { ...problem.facts, name } }, ABOUT_A_TOTAL);
  return (field ? `${ruleName(name as RuleName)}: ` : "") + refusal(problem, REASONS);
}

const bringIntoView = (node: Element | null): void => node?.scrollIntoView({ block: "nearest" });

const Complaint = ({ text }: { text: string }): JSX.Element | null =>
  text ? (
    <div key={text} ref={bringIntoView}>
      <Notice kind="error">{text}</Notice>
    </div>
  ) : null;

/** A handler that does its work once at a time, and the complaint to show when that was refused. */
export function useSubmit<T>(
  work: (given?: T) => unknown,
): [submit: (event: Event, given?: T) => void, complaint: JSX.Element] {
  const busy = useRef(false);
  const [refused, setRefused] = useState<Refused>();
  async function run(given?: T): Promise<void> {
    busy.current = true;
    setRefused(undefined);
    try {
      await work(given);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setRefused(error);
    } finally {
      busy.current = false;
    }
  }
  function submit(event: Event, given?: T): void {
    event.preventDefault();
    if (!busy.current) void run(given);
  }
  return [submit, <Complaint key="complaint" text={refused ? explain(refused.problems[0]) : ""} />];
}

/** True when there is nothing to doubt, or the player says to save all the same. */
export async function confirmed(doubts: (string | false)[]): Promise<boolean | undefined> {
  const lines = doubts.filter(Boolean);
  const choices = [[_("Go back and mend it")], [_("Save anyway"), true]] as const;
  return !lines.length || ask(_("Is this right?"), lines, choices);
}
