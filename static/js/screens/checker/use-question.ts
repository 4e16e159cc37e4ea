// What the player is asking about. All of it outlasts a reload or a look at the rules, together.
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../device/memory";
import type { Card } from "../../rules/cards";
import { type Problem, problemsOf } from "../../rules/problems";
import { teams } from "../../rules/records";
import { trumpCards } from "../../ui/cards";
import { currentStep } from "../../ui/navigation";
import { afterTap, cardsFrom, NO_CARDS, type Steps, type Tap, undone } from "./taps";

const KEY = "question";

export interface Question {
  steps: Steps;
  /** Why the address, or the last tap, was not taken. */
  problem?: Problem | undefined;
  /** Whose threshold counts: by id, since a rematch may reseat them, and by seat once they have left. */
  player?: { seat: number; id: string };
  /** With no match: whether the higher threshold counts. */
  raised?: boolean;
  /** For a hand whose trump was not noted. */
  trump?: Card | undefined;
}

interface Kept extends Question {
  hand: string;
  visit: string;
}

export function seatOf(player: Question["player"], players: string[]): number {
  if (!player) return 0;
  if (players.includes(player.id)) return players.indexOf(player.id);
  return player.seat < players.length ? player.seat : 0;
}

function attempt(before: Question, next: () => Steps): Question {
  let { steps } = before;
  const [problem] = problemsOf(() => (steps = next()));
  return { ...before, steps, problem };
}

/** What the address says comes first, unless this is a return to it. Cards last for one `hand`. */
function opened(query: URLSearchParams, hand: string, visit: string, players: string[]): Question {
  const kept = recall<Kept>(KEY);
  if (kept?.hand === hand && kept.visit === visit) return kept;
  const seat = Number(query.get("seat") ?? NaN);
  const trump = trumpCards().find((card) => card === query.get("trump"));
  const before: Question =
    kept?.hand === hand ? { ...kept } : { steps: [NO_CARDS], player: kept?.player };
  if (seat in players) {
    // On a shared phone, one side must not be shown the other's cards.
    const lastAsked = seatOf(kept?.player, players);
    const sameSide = teams(players.length).some(
      (team) => team.includes(seat) && team.includes(lastAsked),
    );
    if (!sameSide) before.steps = [NO_CARDS];
    before.player = { seat, id: players[seat] };
  }
  if (query.has("raised")) before.raised = query.get("raised") === "1";
  if (trump) before.trump = trump;
  const typed = query.get("cards");
  if (typed === null) return before;
  return attempt({ ...before, steps: [NO_CARDS] }, () => [cardsFrom(typed)]);
}

export interface Asking extends Question {
  set: (changes: Partial<Question>) => void;
  tap: (tap: Tap) => void;
  undo: () => void;
}

export function useQuestion(query: URLSearchParams, hand: string, players: string[]): Asking {
  const visit = `${currentStep()}?${query.toString()}`;
  const [question, setQuestion] = useState(() => opened(query, hand, visit, players));
  const [first] = useState(hand);
  const keep = (now: Question): Question => {
    remember(KEY, { ...now, problem: undefined, hand, visit });
    return now;
  };
  // A trump that was chosen for one hand says nothing of the next.
  useEffect(
    () => setQuestion((now) => keep(hand === first ? now : { ...now, trump: undefined })),
    [hand],
  );
  return {
    ...question,
    set: (changes) => setQuestion((now) => keep({ ...now, ...changes })),
    tap: (tap) => setQuestion((now) => keep(attempt(now, () => afterTap(now.steps, tap)))),
    undo: () => setQuestion((now) => keep(attempt(now, () => undone(now.steps)))),
  };
}
