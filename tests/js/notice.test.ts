import assert from "node:assert/strict";
import { test } from "node:test";
import { phone } from "../../static/js/device/phone";
import { announce, announced, setFlashes, toasts } from "../../static/js/ui/notice";

void test("a notice outlasts a redraw, and goes when the language changes", () => {
  const documentElement = { lang: "tr" };
  Object.assign(globalThis, { document: { documentElement } });
  setFlashes(["Grup silindi."]);
  announce({ match: "m", text: "1. el yazıldı." });
  phone.changed();
  assert.deepEqual([toasts, announced("m")?.text], [["Grup silindi."], "1. el yazıldı."]);
  documentElement.lang = "en";
  phone.changed();
  assert.deepEqual([toasts, announced("m")], [[], undefined]);
});
