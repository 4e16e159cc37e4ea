// Lets Node load the app's source: TypeScript, and the style modules that components import.
import { register } from "node:module";

import "tsx";

register("./style-modules.mjs", import.meta.url);
