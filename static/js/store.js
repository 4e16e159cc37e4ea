// What this phone remembers. Each thing has its own key, so that two tabs never overwrite a list.
export const root = document.documentElement.dataset.root;
const prefix = `kanasta${root}:`;

// Holds what localStorage would not take, being blocked or full.
export const unstored = new Map();

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const read = (key) =>
  attempt(() => JSON.parse(unstored.get(key) ?? localStorage.getItem(prefix + key)));

export function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(prefix + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

export function remove(key) {
  unstored.delete(key);
  attempt(() => localStorage.removeItem(prefix + key));
}

export function readAll(folder) {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  const keys = stored
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
  return [...new Set([...keys, ...unstored.keys()])]
    .filter((key) => key.startsWith(folder))
    .map(read)
    .filter(Boolean);
}

export const keyOf = (match) => `${match.group}/${match.id}`;

// Another tab may tidy away a match that this one still has open.
const lastRead = new Map();

export function matchAt(key) {
  lastRead.set(key, read(`match/${key}`) ?? lastRead.get(key));
  return lastRead.get(key);
}

/** Replies can cross, so an older revision is ignored unless `surely` says it is the truth. */
export function keepMatch(match, surely) {
  const key = keyOf(match);
  if (surely || match.revision >= (matchAt(key)?.revision ?? 0)) {
    write(`match/${key}`, { ...match, seen: Date.now() });
  }
}

// crypto.randomUUID is missing on plain HTTP.
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(8))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
