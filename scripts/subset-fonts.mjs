// Cuts the two typefaces down to Turkish, western European letters and the signs of a score sheet.
// Run it after changing the letters or upgrading a font, and commit static/fonts.
// Both have the one licence, which is in static/fonts/licence.txt.
import { readFileSync, writeFileSync } from "node:fs";

import subsetFont from "subset-font";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

// Fontsource ships each face in two files. static/css/fonts.css has the same division.
const LETTERS = {
  latin: `${ASCII}\u00a0ÂÄÇÉÎÖÛÜßàáâäçèéêëíîñóôöúûüı¼½¾−×·–—‘’“”…`,
  "latin-ext": "ĞğİŞş",
};
// Kerning, and figures that line up in columns.
const FEATURES = ["kern", "tnum", "lnum"];
const FACES = [
  { name: "fraunces", from: "@fontsource/fraunces", weight: "700" },
  {
    name: "figtree",
    from: "@fontsource-variable/figtree",
    weight: "wght",
    variationAxes: { wght: { min: 400, max: 700 } },
  },
];

for (const { name, from, weight, variationAxes } of FACES) {
  for (const [part, letters] of Object.entries(LETTERS)) {
    const whole = readFileSync(`node_modules/${from}/files/${name}-${part}-${weight}-normal.woff2`);
    const subset = await subsetFont(whole, letters, {
      targetFormat: "woff2",
      keepFeatures: FEATURES,
      variationAxes,
    });
    writeFileSync(`static/fonts/${name}-${part}.woff2`, subset);
  }
}
