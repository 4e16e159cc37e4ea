import { root } from "./store.js";

export const sheetAddress = (match) => `${root}/matches/${match.id}`;

/** The server's own answer, or null when it is out of reach, failing, or a café's login page. */
export async function request(address, body, patience = 5000) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const response = await fetch(address, {
      method: body ? "POST" : "GET",
      body,
      headers: { Accept: "application/json" },
      signal: abort.signal,
    });
    const reply = response.status === 204 ? {} : await response.json();
    if (response.status >= 500 || !(response.ok || reply.code)) return null;
    return { ...reply, version: response.headers.get("X-App-Version") };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

const POLL_EVERY = 1000;

/**
 * Keeps asking for news of a match while the page is visible, until it is locked out.
 * `question()` gives the match and the query, or nothing; `hear(link, reply, asked)` gets the answer.
 */
export function follow(question, hear) {
  let timer;
  let locked = false;
  let latest = 0;

  async function poll() {
    clearTimeout(timer);
    if (locked || document.hidden) return;
    const turn = ++latest;
    const asked = question();
    if (asked) {
      const query = new URLSearchParams({ group: asked.match.group, ...asked.query });
      const reply = await request(`${sheetAddress(asked.match)}/live?${query}`);
      if (turn !== latest) return;
      locked = reply?.code === "not_found";
      hear(locked ? "locked" : reply && !reply.code ? "up" : "down", reply, asked);
    }
    timer = setTimeout(poll, POLL_EVERY);
  }

  document.addEventListener("visibilitychange", poll);
  addEventListener("online", poll);
  timer = setTimeout(poll, POLL_EVERY);
  return poll;
}

export const isOutdated = (reply) => reply.version !== document.documentElement.dataset.version;

export function showLink(link) {
  for (const name of ["down", "locked"])
    document.getElementById(`link-${name}`).hidden = link !== name;
}
