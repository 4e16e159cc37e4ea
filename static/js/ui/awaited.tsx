import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Deferred } from "../device/deferred";
import { Frame } from "./frame";
import { Notice } from "./parts/notice";
import { _ } from "./words";

/** In place of a screen whose file has not arrived yet. */
export function Awaited({ file }: { file: Deferred<unknown> }): JSX.Element {
  useLayoutEffect(() => void file.tryOnce(), [file]);
  return (
    <Frame title="Kanasta">
      {file.failures > 0 && (
        <Notice kind="warning" role="alert">
          {_("This screen will open when the connection is back. You can go on scoring.")}
        </Notice>
      )}
    </Frame>
  );
}
