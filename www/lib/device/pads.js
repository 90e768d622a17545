// The gamepads that are connected.

/** @returns {Gamepad[]} There are none in a frame that is forbidden gamepads. */
export function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}
