import type { ComponentChildren, JSX } from "preact";
import { teams } from "../../rules/records";
import { nameOf } from "../../ui/names";
import { Disc } from "../../ui/parts/disc";
import { Row } from "../../ui/parts/list";
import { _ } from "../../ui/words";
import * as css from "./seat-row.module.css";

interface Props {
  person: string;
  /** Who sits at the table. `person` may have left it. */
  seated: string[];
  /** The buttons that change who it is. */
  children?: ComponentChildren;
}

export function SeatRow({ person, seated, children }: Props): JSX.Element {
  const seat = seated.indexOf(person);
  const partner = teams(seated.length)
    .find((seats) => seats.includes(seat))
    ?.find((other) => other !== seat);
  return (
    <Row
      class={css.seat}
      lead={<Disc name={nameOf(person)} />}
      title={nameOf(person)}
      hint={partner !== undefined && _("Partner: %(name)s", { name: nameOf(seated[partner]) })}
      end={children && <span class={css.options}>{children}</span>}
    />
  );
}
