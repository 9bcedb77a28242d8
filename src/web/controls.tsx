import type { LucideIcon } from "lucide-preact";

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
  /** For a button that opens and closes a panel. */
  readonly expanded?: boolean;
  /** Shows the label beside the icon where there is room. */
  readonly worded?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, disabled, expanded, worded }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-expanded={expanded}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon size={20} aria-hidden="true" />
      {worded && <span class="wide-only">{label}</span>}
    </button>
  );
}
