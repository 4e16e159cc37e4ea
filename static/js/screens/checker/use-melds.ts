import { useState } from "preact/hooks";
import { recall, remember } from "../../device/memory";
import { type Problem, problemsOf } from "../../rules/problems";
import { afterTap, type Melds, type Steps, stepsFrom } from "./taps";

export interface Laid {
  melds: Melds;
  canUndo: boolean;
  /** Why the address, or the last tap, was not taken. */
  problem?: Problem;
  tap: (tap: string) => void;
}

interface State {
  steps: Steps;
  problem?: Problem;
}

function attempt(steps: Steps, next: () => Steps): State {
  const [problem] = problemsOf(() => (steps = next()));
  return { steps, problem };
}

/** The cards outlast a reload or a look at the rules, for as long as `hand` stays the same. */
export function useMelds(query: URLSearchParams, hand: string): Laid {
  const [cards, taps] = [query.get("cards") ?? "", query.getAll("tap")];
  const about = [hand, cards, taps].join();
  const [{ steps, problem }, setState] = useState(() => {
    const kept = recall<{ about: string; steps: Steps }>("checker");
    return attempt([[[]]], () => (kept?.about === about ? kept.steps : stepsFrom(cards, taps)));
  });
  const tap = (tapped: string): void =>
    setState((before) => {
      const after = attempt(before.steps, () => afterTap(before.steps, tapped));
      remember("checker", { about, steps: after.steps });
      return after;
    });
  return { melds: steps[0], canUndo: steps.length > 1, problem, tap };
}
