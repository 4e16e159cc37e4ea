// Cuts the two typefaces down to Turkish, western European letters and the signs of a score sheet.
// Run it after changing the letters or upgrading a font, and commit static/fonts.
// Both have the one licence, which is in static/fonts/licence.txt.
import { readFileSync, writeFileSync } from "node:fs";

import subsetFont from "subset-font";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

const LETTERS = `${ASCII}\u00a0ÂÄÇÉÎÖÛÜßàáâäçèéêëíîñóôöúûüĞğİıŞş¼½¾−×·–—‘’“”…`;
// Kerning, and figures that line up in columns.
const FEATURES = ["kern", "tnum", "lnum"];
// One file a weight. A variable font is set up afresh for each size on each page, which is slow.
const FACES = {
  "fraunces-700": "fraunces/700Bold/Fraunces_700Bold.ttf",
  "figtree-400": "figtree/400Regular/Figtree_400Regular.ttf",
  "figtree-700": "figtree/700Bold/Figtree_700Bold.ttf",
};

for (const [name, source] of Object.entries(FACES)) {
  const whole = readFileSync(`node_modules/@expo-google-fonts/${source}`);
  const subset = await subsetFont(whole, LETTERS, {
    targetFormat: "woff2",
    keepFeatures: FEATURES,
    noHinting: true,
  });
  writeFileSync(`static/fonts/${name}.woff2`, subset);
}
