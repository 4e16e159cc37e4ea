// Requests to the server.
import { page } from "./page";
import { phone } from "./phone";
import type { Reply } from "./sync";

const PATIENCE = 6000;
const PATIENCE_FOR_A_TAP = 3000;
let token: string | undefined;

/** `body` is posted: as a form, or else as JSON. */
export async function request<T>(
  path: string,
  body?: object,
  patience = PATIENCE,
): Promise<Reply<T> | null> {
  if (phone.pocket) return null;
  const headers: Record<string, string> = { Accept: "application/json" };
  if (body) {
    token ??= ((await request("/offline/token")) as { token?: string } | null)?.token;
    if (!token) return null;
    headers["X-CSRFToken"] = token;
  }
  const isForm = body instanceof URLSearchParams;
  if (body && !isForm) headers["Content-Type"] = "application/json";
  const abort = new AbortController();
  let timer = setTimeout(() => abort.abort(), patience);
  try {
    const response = await fetch(page().root + path, {
      headers,
      signal: abort.signal,
      ...(body && { method: "POST", body: isForm ? body : JSON.stringify(body) }),
    });
    // Whatever answers without this is a tunnel or a login page.
    const version = response.headers.get("X-App-Version");
    if (!version || response.status >= 500) return null;
    const date = response.headers.get("Date");
    if (date) phone.clocks = { phone: Date.now(), server: Date.parse(date) };
    // A long answer on a weak signal is worth waiting for, once it has begun.
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), 5 * patience);
    const reply = (response.status === 204 ? {} : await response.json()) as Reply<T>;
    phone.outdated = version !== page().version;
    if (reply.code !== "csrf") return reply;
    token = undefined;
    return null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export const serverAnswers = async (): Promise<boolean> =>
  Boolean(await request("/health", undefined, PATIENCE_FOR_A_TAP));
