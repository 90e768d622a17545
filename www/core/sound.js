// The way to the speaker, and the countdown's beat.

export class Sound {
  /** @type {AudioContext | undefined} */
  context;

  /** @param {() => { effects: number, music: number }} volumes Each from 0 to 100. */
  constructor(volumes) {
    this.volumes = volumes;
  }

  /** Browsers allow sound from a gesture on; call this in one. */
  wake() {
    if (this.context?.state === 'running') return;
    const { effects, music } = this.volumes();
    if (!(effects || music) || !globalThis.AudioContext) return;
    this.context ??= new AudioContext();
    this.context.resume().catch(() => {});
  }

  /** @param {number} beat The countdown's number, which is 0 at the start. */
  beat(beat) {
    const { context } = this;
    if (context?.state !== 'running') return;
    const note = new OscillatorNode(context, { frequency: beat ? 660 : 1320 });
    const envelope = new GainNode(context, { gain: 0.4 * (this.volumes().effects / 100) ** 2 });
    envelope.gain.setTargetAtTime(0, context.currentTime, 0.04);
    note.connect(envelope).connect(context.destination);
    note.start();
    note.stop(context.currentTime + 0.3);
  }
}
