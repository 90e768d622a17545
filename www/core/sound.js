// Every sound is a few soft sine or triangle notes on a pentatonic scale, so none clashes with another.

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
  notes(degrees, loudness, seconds, type = 'sine') {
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
    this.notes([beat ? 3 : 8], 0.25, beat ? 0.2 : 0.45);
  }
}
