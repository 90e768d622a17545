// Every sound is something struck: a few partials that die away, and a click of noise. Each is worked out once.

export const SAMPLE_RATE = 44_100;

/**
 * @typedef {object} Instrument At a pitch of 0, which is the C above middle C.
 * @property {[hertz: number, gain: number, seconds: number][]} partials `seconds` is the time to fall to a third.
 * @property {[hertz: number, gain: number, seconds: number]} click Noise in a wide band round that frequency.
 */

/**
 * Even the low ones have most of their strength above 300 Hz, where a phone's speaker begins.
 * @satisfies {Record<string, Instrument>}
 */
export const INSTRUMENTS = {
  wood: {
    partials: [
      [1046, 0.6, 0.012],
      [2840, 0.25, 0.006],
    ],
    click: [3200, 0.3, 0.003],
  },
  thud: {
    partials: [
      [110, 0.2, 0.05],
      [392, 0.42, 0.04],
      [640, 0.3, 0.028],
      [1190, 0.14, 0.014],
    ],
    click: [1700, 0.5, 0.014],
  },
  mallet: {
    partials: [
      [523.25, 0.65, 0.13],
      [2093, 0.22, 0.035],
      [5180, 0.05, 0.012],
    ],
    click: [2600, 0.1, 0.004],
  },
  bell: {
    partials: [
      [523.25, 0.5, 0.3],
      [1046.5, 0.26, 0.22],
      [1572, 0.12, 0.14],
      [2830, 0.08, 0.08],
    ],
    click: [5000, 0.06, 0.004],
  },
  bass: {
    partials: [
      [130.8, 0.3, 0.3],
      [261.6, 0.2, 0.25],
      [392.4, 0.24, 0.2],
      [523.3, 0.2, 0.14],
      [785, 0.1, 0.08],
    ],
    click: [900, 0.05, 0.006],
  },
  buzz: {
    partials: [
      [349, 0.45, 0.07],
      [370, 0.4, 0.07],
      [1080, 0.15, 0.05],
    ],
    click: [800, 0.2, 0.01],
  },
  shaker: { partials: [], click: [7000, 0.7, 0.018] },
  crash: { partials: [], click: [4500, 0.6, 0.13] },
};

/** Without it each note would start with a pop. */
const ATTACK_SECONDS = 0.001;

/**
 * @param {Instrument} instrument
 * @returns {Float32Array<ArrayBuffer>}
 */
export function strike({ partials, click }) {
  const samples = new Float32Array(SAMPLE_RATE * 6 * Math.max(...[...partials, click].map(([, , seconds]) => seconds)));
  for (const [hertz, gain, seconds] of partials) {
    // A damped sine follows from its last two values, which is far quicker than `Math.sin`.
    const [angle, decay] = [(2 * Math.PI * hertz) / SAMPLE_RATE, Math.exp(-1 / seconds / SAMPLE_RATE)];
    const pull = 2 * decay * Math.cos(angle);
    const length = Math.min(samples.length, SAMPLE_RATE * 7 * seconds);
    for (let at = 1, before = 0, value = gain * Math.sin(angle); at < length; at++) {
      samples[at] += value;
      const next = pull * value - decay * decay * before;
      before = value;
      value = next;
    }
  }
  const [hertz, gain, seconds] = click;
  const follows = 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE);
  for (let at = 0, seed = 1, fast = 0, slow = 0; at < SAMPLE_RATE * 6 * seconds; at++) {
    seed = (seed * 48_271) % 0x7fff_ffff;
    // The difference of two smoothings is the band between them.
    fast += follows * (seed / 0x4000_0000 - 1 - fast);
    slow += (follows / 3) * (fast - slow);
    samples[at] += 2 * gain * (fast - slow) * Math.exp(-at / seconds / SAMPLE_RATE);
  }
  for (let at = 0; at < ATTACK_SECONDS * SAMPLE_RATE; at++) samples[at] *= at / (ATTACK_SECONDS * SAMPLE_RATE);
  return samples;
}
