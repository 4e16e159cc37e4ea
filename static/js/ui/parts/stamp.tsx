import type { JSX } from "preact";
import { _ } from "../words";

export const Stamp = (): JSX.Element => <span class="stamp">{_("RUBIK")}</span>;
