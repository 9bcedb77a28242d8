// The frame of a side panel, with its title and Close button. It stands beside the board, or below it on a phone, so
// that the board can be used while the panel is open.
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { focusBoard } from "../../../ui/board.tsx";
import { IconButton } from "../../../ui/controls.tsx";
import { useCloseOnBack } from "../../../ui/use-close-on-back.ts";

interface FrameProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

export function PanelFrame({ title, children, onClose }: FrameProps) {
  const panel = useRef<HTMLElement>(null);
  useCloseOnBack(onClose);
  useEffect(() => {
    panel.current?.focus();
    return focusBoard;
  }, []);
  return (
    <aside ref={panel} class="panel" aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </header>
      {children}
    </aside>
  );
}
