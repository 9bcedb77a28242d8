import { Circle, CircleCheck, CircleEllipsis } from "lucide-preact";

/** By the state of a day's level. */
export const LOOKS = {
  new: { Icon: Circle, words: "not begun" },
  started: { Icon: CircleEllipsis, words: "in progress" },
  done: { Icon: CircleCheck, words: "done" },
};
