// Outside a browser a style module is empty: no class of it has a name.
export const load = (url, context, next) =>
  url.endsWith(".css") ? { format: "module", source: "", shortCircuit: true } : next(url, context);
