export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Shows the text, or hides the node when there is none. */
export function showText(node, text) {
  node.hidden = !text;
  setText(node, text || "");
}

export const fill = (message, facts = {}) =>
  message.replace(/%\((\w+)\)s/g, (_, name) => facts[name]);
