import type { JSX } from "preact";
import { Notice } from "./parts/notice";
import { _ } from "./words";

export const staysTwo = ([name, other]: string[]): string =>
  _("%(name)s and %(other)s played in one match, so they stay two players.", { name, other });

/** Why a merge that was made on some phone does not hold. */
export const SuspendedMerges = ({ pairs }: { pairs: string[][] }): JSX.Element => (
  <>
    {pairs.map((pair) => (
      <Notice key={String(pair)} kind="warning">
        {staysTwo(pair)}
      </Notice>
    ))}
  </>
);
