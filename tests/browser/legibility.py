"""What makes a screen hard to read on a small phone with large text."""

# Every line of text on screen is measured where it is drawn, and compared with the others.
_FAULTS = """() => {
  const faults = [], lines = [], wide = document.documentElement.clientWidth;
  const root = document.querySelector("#ask") ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const boxes = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(box => box.width > 0.5 && box.height > 0.5);
  };
  const around = element => element ? [element, ...around(element.parentElement)] : [];
  while (texts.nextNode()) {
    const node = texts.currentNode, holder = node.parentElement, text = node.data.trim();
    const skipped = holder.closest(".unseen, textarea, option, noscript");
    if (!text || skipped || !holder.checkVisibility({visibilityProperty: true})) continue;
    const styles = around(holder).map(element => [element, getComputedStyle(element)]);
    // A stamp is turned, and lies over its tile on purpose.
    if (styles.some(([, style]) => style.rotate !== "none" || style.transform !== "none")) continue;
    const frames = styles.filter(([, style]) => style.overflowX !== "visible");
    const scrolls = frames.some(([, style]) => /auto|scroll/.test(style.overflowX));
    const partsOf = found => boxes(node, found.index, found.index + found[0].length);
    const isBroken = parts => parts.some(box => box.top >= parts[0].top + parts[0].height / 2);
    // A word that is longer than any name may have to break.
    for (const word of node.data.matchAll(/\\p{L}+/gu))
      if (word[0].length <= 14 && isBroken(partsOf(word)))
        faults.push(`broken: ${word[0]} in ${text}`);
    for (const figure of node.data.matchAll(/[%+−-]?\\d+([.,]\\d+)?[¼½¾%]?/g)) {
      const parts = partsOf(figure);
      if (isBroken(parts)) faults.push(`broken: ${figure[0]} in ${text}`);
      const edges = frames.map(([element]) => element.getBoundingClientRect());
      edges.push({left: 0, right: wide});
      const outside = box => edges.some(at => box.left < at.left - 1 || box.right > at.right + 1);
      if (!scrolls && parts.some(outside)) faults.push(`cut off: ${figure[0]} in ${text}`);
    }
    // What scrolls inside a frame, or stays at an edge, passes over the rest.
    const [layer] = styles.find(
      ([, style]) => /fixed|sticky/.test(style.position) || /auto|scroll/.test(style.overflowY)
    ) ?? [];
    const right = Math.min(...frames.map(([element]) => element.getBoundingClientRect().right));
    for (const {left, top, height, ...box} of boxes(node, 0, node.length).map(box => box.toJSON()))
      lines.push({
        node, text, layer, left, right: Math.min(right, box.right),
        top: top + height / 4, bottom: box.bottom - height / 4,
      });
  }
  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && a.layer === b.layer && across > 2 && down > 1)
        faults.push(`overprinted: ${a.text} / ${b.text}`);
    }
  });
  if (document.documentElement.scrollWidth > wide) faults.push("scrolls sideways");
  return [...new Set(faults)];
}"""


def set_text_size(phone, percent):
    """As the browser's own setting does, which media queries in `em` follow too."""
    sizes = {"standard": 16 * percent // 100}
    phone.context.new_cdp_session(phone.page).send("Page.setFontSizes", {"fontSizes": sizes})


def hard_to_read(phone):
    return phone.lettered().page.evaluate(_FAULTS)
