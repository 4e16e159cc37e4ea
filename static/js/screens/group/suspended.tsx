import type { JSX } from "preact";
import { _ } from "../kit/words";

/** Why a merge that was made on some phone does not hold. */
export const SuspendedMerges = ({ pairs }: { pairs: string[][] }): JSX.Element => (
  <>
    {pairs.map(([name, other]) => (
      <p class="notice warning">
        {_("%(name)s and %(other)s played in one match, so they stay two players.", {
          name,
          other,
        })}
      </p>
    ))}
  </>
);
