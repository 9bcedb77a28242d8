// The icon and the label for each state of a daily level.
import { Circle, CircleCheck, CircleEllipsis } from "lucide-preact";

export const DAILY_STATE_LABELS = {
  new: { Icon: Circle, label: "not begun" },
  started: { Icon: CircleEllipsis, label: "in progress" },
  done: { Icon: CircleCheck, label: "done" },
};
