// What is different on Apple's devices, and can't be asked of the browser.

/** Whether this is Safari, or any browser on an iPhone or an iPad: they all share its storage rules. */
export const isSafari = () => 'standalone' in navigator || /iPhone|iPad/.test(navigator.userAgent);

/**
 * Whether the device has a silent mode that mutes a page's sound. An iPad calls itself a Mac, but has a touch screen.
 */
export const hasSilentMode = () => isSafari() && navigator.maxTouchPoints > 0;
