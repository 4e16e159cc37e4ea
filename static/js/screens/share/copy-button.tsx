import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copyText } from "../../device/share";
import { Button } from "../../ui/parts/button";
import { _ } from "../../ui/words";

export function CopyButton({ text, label }: { text: string; label: string }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => setCopied((await copyText(text)) ? text : undefined);
  return (
    <Button small icon={Copy} aria-live="polite" onClick={() => void copy()}>
      {copied === text ? `✓ ${_("Copied")}` : label}
    </Button>
  );
}
