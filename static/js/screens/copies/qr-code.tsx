import { generate } from "lean-qr/nano";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { _ } from "../../ui/words";

const QUIET_ZONE = 4;

function draw(text: string): [size: number, path: string] {
  const code = generate(text);
  let path = "";
  for (let y = 0; y < code.size; y++)
    for (let x = 0; x < code.size; x++)
      if (code.get(x, y)) path += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
  return [code.size + 2 * QUIET_ZONE, path];
}

export function QrCode({ text }: { text: string }): JSX.Element {
  const [size, path] = useMemo(() => draw(text), [text]);
  return (
    <svg class="qr-code" role="img" aria-label={_("QR code")} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
