// Small things that must be at hand at once: drafts and preferences, in localStorage.
import { page } from "./page";
import { phone } from "./phone";

// Holds what localStorage would not take, being blocked or full.
const unstored = new Map<string, string>();

export const prefixed = (key: string): string => `kanasta.2${page().root}:${key}`;

export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function readLocal<T>(key: string): T | undefined {
  const text = unstored.get(key) ?? attempt(() => localStorage.getItem(prefixed(key)));
  return text ? attempt(() => JSON.parse(text) as T) : undefined;
}

/** `undefined` removes it. */
export function writeLocal(key: string, value: unknown): void {
  unstored.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(prefixed(key));
    else localStorage.setItem(prefixed(key), JSON.stringify(value));
  } catch {
    unstored.set(key, value === undefined ? "" : JSON.stringify(value));
  }
}

/** False for what will last only as long as the page. */
export const isLasting = (key: string): boolean => !unstored.has(key);

export function storedKeys(prefix: string): string[] {
  const keys = new Set(attempt(() => Object.keys(localStorage)));
  for (const [key, text] of unstored)
    if (text) keys.add(prefixed(key));
    else keys.delete(prefixed(key));
  return [...keys].filter((key) => key.startsWith(prefix));
}

export const ofGroup = (key: string, uid = phone.group?.uid ?? ""): string => `in/${uid}/${key}`;

export const recall = <T>(key: string): T | undefined => readLocal<T>(ofGroup(key));

export function remember(key: string, value: unknown): void {
  writeLocal(ofGroup(key), value);
}

export function forget(key: string): void {
  writeLocal(ofGroup(key), undefined);
}

/** Of a group's drafts and preferences, as `ofGroup` takes them. */
export function keysInGroup(uid: string): string[] {
  const folder = prefixed(ofGroup("", uid));
  return storedKeys(folder).map((key) => key.slice(folder.length));
}

/** The keys that start so within any group, as `readLocal` takes them. */
export function keysInEveryGroup(start: string): string[] {
  const keys = storedKeys(prefixed("in/")).map((key) => key.slice(prefixed("").length));
  return keys.filter((key) => key.startsWith(ofGroup(start, key.split("/")[1])));
}
