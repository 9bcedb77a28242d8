// The icon button that the toolbars and lists use.
import type { LucideIcon } from "lucide-preact";
import { useMemo } from "preact/hooks";

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: (event: MouseEvent) => void;
  readonly disabled?: boolean;
  /** Set this on a button that opens and closes a panel. */
  readonly expanded?: boolean;
  /** Set this on a button that switches something on and off. */
  readonly pressed?: boolean;
  /** Shows the label too: beside the icon where there is room, or under it in a phone's bars. */
  readonly showsLabel?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, disabled, expanded, pressed, showsLabel }: IconButtonProps) {
  // The toolbars render after every move, and their icons took half of that time, so the icon is memoized.
  const picture = useMemo(() => <Icon size={20} aria-hidden="true" />, [Icon]);
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-expanded={expanded}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {picture}
      {showsLabel && <span class="button-label">{label}</span>}
    </button>
  );
}
