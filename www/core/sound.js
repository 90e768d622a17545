// Every sound is a few soft sine or triangle notes on a pentatonic scale, so none clashes with another.

/** @import { GameEvent } from '../types/engine.js' */

const SCALE = [0, 2, 4, 7, 9];

/** @param {number} degree Steps of the scale from middle C. */
const pitch = (degree) => 261.63 * 2 ** (Math.floor(degree / 5) + SCALE[((degree % 5) + 5) % 5] / 12);

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  #volume;

  /** @param {() => number} volume From 0 to 100. */
  constructor(volume) {
    this.#volume = volume;
  }

  /** Browsers allow sound from a gesture on; call this in one. */
  wake() {
    if (!this.#volume() || !globalThis.AudioContext) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  close() {
    this.#context?.close();
  }

  /**
   * @param {number[]} degrees Played one after another.
   * @param {number} loudness
   * @param {number} seconds Each note's length.
   * @param {OscillatorType} [type]
   */
  #notes(degrees, loudness, seconds, type = 'sine') {
    const context = this.#context;
    const peak = loudness * (this.#volume() / 100) ** 2;
    if (context?.state !== 'running' || !peak) return;
    degrees.forEach((degree, index) => {
      const start = context.currentTime + index * Math.min(seconds / 6, 0.11);
      // A little detuning keeps a sound that is heard all the time from wearing.
      const note = new OscillatorNode(context, { type, frequency: pitch(degree), detune: Math.random() * 14 - 7 });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setTargetAtTime(peak, start, 0.002);
      envelope.gain.setTargetAtTime(0, start + 0.008, seconds / 6);
      note.connect(envelope).connect(context.destination);
      note.start(start);
      note.stop(start + seconds + 0.02);
    });
  }

  /** @param {number} beat Of the countdown; 0 is the start. */
  beat(beat) {
    this.#notes([beat ? 3 : 8], 0.25, beat ? 0.2 : 0.45);
  }

  /** @param {GameEvent[]} events */
  play(events) {
    // One sound of each kind a frame, or a slide to the wall would be nine at once.
    for (const event of new Map(events.map((each) => [each.type, each])).values()) {
      const { type } = event;
      if (type === 'move') this.#notes([7], 0.04, 0.035);
      if (type === 'rotate') this.#notes(event.spin === 'none' ? [9] : [9, 12], 0.08, 0.07);
      if (type === 'hold' || type === 'undo' || type === 'redo') this.#notes([5, 3], 0.12, 0.14);
      if (type === 'drop') this.#notes([-7], 0.45, 0.14, 'triangle');
      if (type === 'lock') this.#notes(event.spin === 'none' ? [-2] : [6, 9, 11], 0.16, 0.12, 'triangle');
      if (type === 'levelUp') this.#notes([5, 8, 10, 13], 0.16, 0.7);
      if (type === 'garbage') this.#notes([-8, -9], 0.4, 0.25, 'triangle');
      if (type === 'danger') this.#notes([-1, -4], 0.3, 0.6, 'triangle');
      if (type === 'wipe' || type === 'end') {
        this.#notes(type === 'end' && event.status === 'won' ? [5, 7, 8, 10, 12] : [4, 2, 0, -1], 0.22, 0.9);
      }
      if (type === 'clear') {
        const length = event.allClear ? 6 : event.lines + 1;
        const run = Array.from({ length }, (_, step) => 3 + Math.min(event.combo, 7) + Math.round(step * 1.5));
        this.#notes(run, 0.18, 0.36, event.spin === 'none' ? 'sine' : 'triangle');
      }
    }
  }
}
