/** From a page to a waiting release, with a port on which it answers whether it does. Older pages send it too. */
export const TAKE_OVER = "take-over";
