// An evening's matches: the phone's own, which are live, and what only the server still has.
import { useEffect, useState } from "preact/hooks";
import { request } from "../../device/server";
import { allMatches, latestMatches, phone } from "../../device/store";
import { eveningOf } from "../../ledger/time";
import { type Brief, heldOn } from "./briefs";

/** `earlier` and `later` are the nearest evenings that have a match. */
interface Evening {
  matches: Brief[];
  earlier: string | null;
  later: string | null;
}

type Source = "waiting" | "server" | "phone";

export function useEvening(date: string): Evening & { source: Source } {
  const [answer, setAnswer] = useState<{ date: string; served: Evening | undefined }>();
  useEffect(() => {
    let current = true;
    void (async () => {
      const reply = await request<Evening>(`/evening?date=${date}&group=${phone.group?.id}`);
      const served = reply && reply.code === undefined ? reply : undefined;
      if (!served) await allMatches();
      if (current) setAnswer({ date, served });
    })();
    return () => {
      current = false;
    };
  }, [date, phone.link]);

  const served = answer?.date === date ? answer.served : undefined;
  const elsewhere = served?.matches.filter(({ id }) => !phone.matches.has(id)) ?? [];
  const held = latestMatches().map(({ started }) => eveningOf(started));
  const others = [...held, served?.earlier ?? date, served?.later ?? date].sort();
  return {
    matches: [...elsewhere, ...heldOn(date)].sort(
      (a, b) => Date.parse(a.started) - Date.parse(b.started),
    ),
    earlier: others.filter((other) => other < date).pop() ?? null,
    later: others.find((other) => other > date) ?? null,
    source: answer?.date !== date ? "waiting" : served ? "server" : "phone",
  };
}
