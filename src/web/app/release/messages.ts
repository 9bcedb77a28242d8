// The messages that a page sends to the service worker.

/**
 * Asks a waiting release to become the active one. The message carries a port, on which the worker answers whether it
 * will. Pages of older releases send it too, so the value must not change.
 */
export const TAKE_OVER = "take-over";
