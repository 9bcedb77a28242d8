// The icon and the label for each state of a daily level.
import { Circle, CircleCheck, CircleEllipsis, RotateCcw } from "lucide-preact";

export const DAILY_STATE_LABELS = {
  new: { Icon: Circle, label: "not begun" },
  started: { Icon: CircleEllipsis, label: "in progress" },
  lost: { Icon: RotateCcw, label: "lost, try again" },
  done: { Icon: CircleCheck, label: "done" },
};
