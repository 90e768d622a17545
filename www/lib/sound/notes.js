// Plays notes. All are on one pentatonic scale, so that no sound clashes with another or with the music.

import { INSTRUMENTS, SAMPLE_RATE, strike } from './instruments.js';

/** @import { Sound } from '../../core/sound.js' */

/** @typedef {[instrument: keyof typeof INSTRUMENTS, degree: number, gain: number, seconds?: number]} Note */

const SCALE = [0, 2, 4, 7, 9];
/** This is as loud as the finest clear can be over the music, at full volume, without clipping. */
const MASTER_GAIN = 1.4;
const TUNING_GAP_MS = 40;

/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();

/** @param {keyof typeof INSTRUMENTS} instrument */
function bufferOf(instrument) {
  let buffer = buffers.get(instrument);
  if (buffer) return buffer;
  const samples = strike(INSTRUMENTS[instrument]);
  buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(instrument, buffer);
  return buffer;
}

/** Works out the instruments one at a time, so that a first quad doesn't wait for its bell. */
export async function tuneUp() {
  for (const instrument of /** @type {Note[0][]} */ (Object.keys(INSTRUMENTS))) {
    await new Promise((resolve) => setTimeout(resolve, TUNING_GAP_MS));
    bufferOf(instrument);
  }
}

/** @type {WeakMap<AudioNode, Map<number, GainNode>>} A node is dear to make, so notes of one loudness share theirs. */
const faders = new WeakMap();

/** @type {(output: AudioNode, gain: number) => GainNode} */
function faderOf(output, gain) {
  const known = faders.get(output) ?? new Map();
  if (!known.has(gain)) {
    faders.set(output, known.set(gain, new GainNode(output.context, { gain })));
    known.get(gain).connect(output);
  }
  return known.get(gain);
}

/** @param {number} volume From 0 to 100. Ears hear ratios, so a slider's middle is a quarter. */
export const gainOf = (volume) => (volume / 100) ** 2;

/**
 * @param {AudioNode} output
 * @param {Note[]} notes
 * @param {number} start A time on the output's clock.
 * @param {number} [level]
 */
export function schedule(output, notes, start, level = 1) {
  const { context } = output;
  for (const [instrument, degree, gain, seconds = 0] of notes) {
    const source = context.createBufferSource();
    source.buffer = bufferOf(instrument);
    source.playbackRate.value = 2 ** (Math.floor(degree / 5) + SCALE[((degree % 5) + 5) % 5] / 12);
    source.connect(faderOf(output, gain * level * MASTER_GAIN));
    source.start(start + seconds);
  }
}

/**
 * @param {Sound} sound
 * @param {Note[]} notes Played now, at the effects' volume.
 */
export function playNotes({ context, volumes }, notes) {
  const level = gainOf(volumes().effects);
  if (context?.state === 'running' && level) schedule(context.destination, notes, context.currentTime, level);
}
