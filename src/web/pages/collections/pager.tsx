// The buttons and the slider that turn the pages of a long list of levels.
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { formatNumber } from "../../../core/util/text.ts";
import { IconButton } from "../../ui/controls.tsx";

interface PagerProps {
  /** The index of the page's first level. */
  readonly first: number;
  readonly size: number;
  readonly count: number;
  readonly onPageChange: (first: number) => void;
}

export function Pager({ first, size, count, onPageChange }: PagerProps) {
  if (count <= size) return null;
  const last = Math.min(count, first + size);
  return (
    <div class="pager">
      <IconButton
        icon={ChevronLeft}
        label="Earlier levels"
        disabled={first === 0}
        onClick={() => onPageChange(first - size)}
      />
      <input
        type="range"
        aria-label="Page of levels"
        max={count - 1}
        step={size}
        value={first}
        onInput={({ currentTarget }) => onPageChange(currentTarget.valueAsNumber)}
      />
      {formatNumber(first + 1)}–{formatNumber(last)}
      <IconButton
        icon={ChevronRight}
        label="Later levels"
        disabled={last === count}
        onClick={() => onPageChange(last)}
      />
    </div>
  );
}
