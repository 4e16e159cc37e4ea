import { toSvgPath } from "lean-qr/extras/svg";
import { generate } from "lean-qr/nano";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { _ } from "../words";
import * as css from "./sending.module.css";

const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }): JSX.Element {
  const code = useMemo(() => generate(text), [text]);
  const path = useMemo(() => toSvgPath(code), [code]);
  const size = code.size + 2 * QUIET_ZONE;
  return (
    <svg class={css.code} role="img" aria-label={_("QR code")} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path
        d={path}
        transform={`translate(${QUIET_ZONE} ${QUIET_ZONE})`}
        shape-rendering="crispEdges"
      />
    </svg>
  );
}
