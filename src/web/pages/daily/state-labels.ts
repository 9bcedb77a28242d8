import { Circle, CircleCheck, CircleEllipsis } from "lucide-preact";

/** By the state of a day's level. */
export const DAILY_STATE_LABELS = {
  new: { Icon: Circle, label: "not begun" },
  started: { Icon: CircleEllipsis, label: "in progress" },
  done: { Icon: CircleCheck, label: "done" },
};
