const SHORT = 10;

/** Cuts long names down to the part where they differ from the others. */
export function shortNames(names) {
  const short = names.map((name) => {
    const letters = [...name];
    if (letters.length <= SHORT) return name;
    const firstDifference = (other) =>
      [...letters, 0].findIndex((letter, at) => letter !== [...other][at]);
    const differsAt = Math.max(...names.filter((other) => other !== name).map(firstDifference));
    const firstSpace = letters.indexOf(" ");
    const cut = (from, length) => letters.slice(from, from + length).join("");
    if (firstSpace > differsAt && firstSpace <= SHORT) return cut(0, firstSpace);
    if (differsAt < SHORT - 2) return `${cut(0, SHORT - 2)}…`;
    const wordStart = letters.lastIndexOf(" ", differsAt - 1) + 1;
    // A whole surname reads better than a piece of one after the first letters.
    const rest = letters.length - wordStart;
    if (rest > SHORT - 3 && rest <= SHORT) return cut(wordStart, rest);
    const from = differsAt - wordStart < SHORT - 3 ? wordStart : differsAt - 4;
    return `${cut(0, 2)}…${cut(from, SHORT - 3)}`;
  });
  return short.map((name, seat) =>
    short.indexOf(name) === short.lastIndexOf(name) ? name : `${name}${seat + 1}`,
  );
}
