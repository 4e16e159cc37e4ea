import { Footprints } from "lucide-preact";
import type { JSX } from "preact";
import { href } from "./navigation";
import { Row } from "./parts/list";
import { _ } from "./words";

export const FirstEveningRow = (): JSX.Element => (
  <Row
    icon={Footprints}
    title={_("The first evening")}
    hint={_("Start, enter, correct, send")}
    href={href("/rules/first-evening")}
  />
);
