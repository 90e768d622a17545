// Renders every cue, and the music, offline in the browser, and measures what came out.
// Each is rendered at 48 kHz, and the music for eight bars. `tests/e2e/sound.spec.js` holds the figures to their limits.

import { join } from 'node:path';
import { fileAnswer, serve } from '../scripts/serve.mjs';
import { ROOT } from '../scripts/tools.mjs';

/**
 * @typedef {object} Measure At full volume.
 * @property {number} peak In dB from full scale.
 * @property {number} loudness The loudest 400 ms, weighted as LUFS are.
 * @property {number} high The share of its energy that is above 300 Hz.
 */

/** Runs in the page. @returns {Promise<Record<string, Measure>>} */
async function measureAll() {
  const [{ CUES, clearCue, cuesOf }, { barOf, barSeconds }, { schedule }] = await Promise.all(
    ['cues', 'music', 'notes'].map((name) => import(`/lib/sound/${name}.js`)),
  );
  const RATE = 48_000;
  /** @type {Record<string, BiquadFilterOptions[]>} Each is rendered to a channel of its own. */
  const FILTERS = {
    whole: [],
    // A fourth-order Butterworth filter; Q is in dB here.
    high: [-5.33, 2.32].map((Q) => ({ type: 'highpass', frequency: 300, Q })),
    weighted: [
      { type: 'highshelf', frequency: 1500, gain: 4 },
      { type: 'highpass', frequency: 38, Q: -6 },
    ],
  };
  /** @param {Float32Array} samples */
  const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);

  /** @param {any[][]} notes */
  async function measure(notes) {
    const seconds = Math.max(...notes.map(([, , , start = 0]) => start)) + 2;
    const context = new OfflineAudioContext(3, Math.ceil(seconds * RATE), RATE);
    const [input, merger] = [context.createGain(), context.createChannelMerger(3)];
    merger.connect(context.destination);
    for (const [channel, chain] of Object.values(FILTERS).entries()) {
      const last = chain.reduce(
        (node, filter) => node.connect(new BiquadFilterNode(context, filter)),
        /** @type {AudioNode} */ (input),
      );
      last.connect(merger, 0, channel);
    }
    schedule(input, notes, 0);
    const rendered = await context.startRendering();
    const [whole, high, weighted] = [0, 1, 2].map((channel) => rendered.getChannelData(channel));
    const blocks = Array.from({ length: seconds * 10 - 4 }, (_, at) =>
      energy(weighted.subarray((at * RATE) / 10, ((at + 4) * RATE) / 10)),
    );
    return {
      peak: 20 * Math.log10(whole.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)),
      loudness: 10 * Math.log10(Math.max(...blocks) / (0.4 * RATE)) - 0.691,
      high: energy(high) / energy(whole),
    };
  }

  /** @type {(level: number, danger?: boolean) => any[][]} Eight bars. */
  const music = (level, danger = false) =>
    Array.from({ length: 8 }, (_, bar) =>
      barOf(bar, { level, danger }).map((/** @type {any[]} */ note) => note.with(3, note[3] + bar * barSeconds(level))),
    ).flat();
  const clear = { type: 'clear', lines: 1, combo: 0, spin: 'none', allClear: false };
  const finest = { ...clear, lines: 4, allClear: true, backToBack: true };
  const sounds = {
    ...CUES,
    single: clearCue(clear),
    quad: clearCue({ ...clear, lines: 4 }),
    'music 1': music(1),
    'music 8': music(8),
    'music 15': music(15),
    'music in danger': music(15, true),
    'music and the finest clear': [
      ...cuesOf([{ type: 'move' }, { type: 'drop' }, finest, { type: 'levelUp' }], true),
      ...music(15),
    ],
  };
  return Object.fromEntries(
    await Promise.all(Object.entries(sounds).map(async ([name, notes]) => [name, await measure(notes)])),
  );
}

/** @param {import('@playwright/test').Browser} browser */
export async function soundFigures(browser) {
  const blank = { body: '<!doctype html>', headers: { 'content-type': 'text/html' } };
  const server = await serve(async (path) => (path === '/' ? blank : fileAnswer(join(ROOT, 'www'), path)));
  const page = await browser.newPage();
  await page.goto(server.url);
  const figures = await page.evaluate(measureAll);
  await page.close();
  server.close();
  return figures;
}
