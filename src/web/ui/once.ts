// Makes a button that adds, creates or removes something act once for a double click.

const busyButtons = new WeakSet<EventTarget>();

/**
 * Wraps a button's action as its click handler. The handler ignores the second click of a double click, even if the
 * first went to another button that stood in this place. It also ignores any press while the action is under way.
 */
export const oncePerClick =
  (action: () => unknown) =>
  async ({ detail: clickCount, currentTarget: button }: MouseEvent): Promise<void> => {
    if (!button || clickCount > 1 || busyButtons.has(button)) return;
    busyButtons.add(button);
    try {
      await action();
    } finally {
      busyButtons.delete(button);
    }
  };
