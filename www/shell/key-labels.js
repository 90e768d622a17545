// What is printed on the player's keys. Where the browser won't say, it is learnt as they are pressed.

/** A key with another script on it has a Latin letter too, and that is how keys are spoken of. */
const LATIN = /^[!-ɏ]$/;

export class KeyLabels {
  /** @type {Map<string, string>} What each physical key types. */
  layout = new Map();
  #item = 'fourfall:layout';

  async load() {
    try {
      this.layout = new Map(await (navigator.keyboard?.getLayoutMap() ?? Promise.reject()));
    } catch {
      try {
        this.layout = new Map(
          JSON.parse(localStorage[this.#item]).map((/** @type {unknown[]} */ pair) => pair.map(String)),
        );
      } catch {
        // Nothing has been learnt yet, or storage is blocked.
      }
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(code: string) => string} nameOf
   * @returns {boolean} Whether a label has changed.
   */
  learn({ code, key, shiftKey, altKey, ctrlKey }, nameOf) {
    const label = key.toUpperCase();
    if (shiftKey || altKey || ctrlKey || !LATIN.test(key) || code.startsWith('Numpad')) return false;
    if (!code || nameOf(code) === label) return false;
    // Layouts mostly move letters by swapping two, so one key tells of the other before it is pressed.
    const [, letter] = /^Key(.)$/.exec(code) ?? [];
    if (letter && !this.layout.has(`Key${label}`)) this.layout.set(`Key${label}`, letter);
    this.layout.set(code, label);
    try {
      localStorage[this.#item] = JSON.stringify([...this.layout]);
    } catch {
      // It is learnt again on the next visit.
    }
    return true;
  }
}
