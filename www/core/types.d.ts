// What the core asks of whoever uses it.

/** Every input device writes to one of these. */
export interface Sink {
  /**
   * `source` names the key, finger or button, `command` is an action or a command round the game, and
   * `stamp` is the event's own time.
   */
  press(source: string, command: string, stamp: number): void;
  release(source: string, stamp: number): void;
}

/** Gives a string in the player's language, with its `{names}` filled in. */
export interface Translate {
  (key: string, values?: Record<string, string | number>): string;
  language: string;
  number(value: number): string;
  fault(fault: { code: string; message: string }): string;
}
