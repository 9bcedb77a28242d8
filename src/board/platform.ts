// Tells Apple's systems from the others, because their keys and mouse buttons work differently.

/** `platform` is the value of `navigator.platform`. */
export const isApple = (platform: string): boolean => /^(Mac|iPhone|iPad)/.test(platform);

/** Returns whether a press is a Mac's Ctrl+click, which is its right click but arrives as the left button. */
export const isMacRightClick = ({ button, ctrlKey }: MouseEvent, platform: string): boolean =>
  isApple(platform) && button === 0 && ctrlKey;
