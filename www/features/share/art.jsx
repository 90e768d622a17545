// The page's colours, type and drawings, read from its styles so that a canvas can use them.

import { pieces } from '#catalog';
import { h } from '../../core/dom.js';
import { sky } from '../../core/paint/sky.js';
import { inTime } from '../../lib/loading/index.js';
import { Face } from '../../lib/opponents/index.js';
import { Medal, ScreenContext, toNode } from '../../lib/ui/index.js';
import { traced, tracedLayers } from './tracing.js';

/** @import { VNode } from 'preact' */
/** @import { Skin } from '../../core/paint/sprites.js' */
/** @import { Services } from '../../lib/contract/index.js' */
/** @import { Story } from './story.js' */
/** @import { Tracing } from './tracing.js' */

const COLORS = /** @type {const} */ (['well', 'rim', 'text', 'muted', 'accent']);
/** @typedef {Record<(typeof COLORS)[number], string>} Colors */

/** The sky's other layers would lie behind the words. */
const LAND = ['far', 'middle', 'near', 'lights'];
const SKY_SHAPE = { width: 125, height: 80 };

/**
 * @typedef {object} Art
 * @property {string} language
 * @property {Skin} skin
 * @property {Colors} onSky
 * @property {Colors} inWell A light theme keeps its well dark.
 * @property {Record<'display' | 'body', (size: number) => string>} fonts
 * @property {string[]} pieces The theme's colours for them, which a classic look doesn't change.
 * @property {{ top: string, bottom: string }} sky
 * @property {Tracing} land
 * @property {Tracing} [badge]
 */

/** @param {CSSStyleDeclaration} style */
function fontOf({ fontStyle, fontWeight, fontFamily }) {
  return (/** @type {number} */ size) => `${fontStyle} ${fontWeight} ${size}px ${fontFamily}`;
}

/** @type {(node: HTMLElement, color: string) => string} As the styles round the node resolve it. */
function colorIn(node, color) {
  node.style.color = color;
  return getComputedStyle(node).color;
}

/** @param {HTMLElement} node */
const colorsIn = (node) =>
  /** @type {Colors} */ (Object.fromEntries(COLORS.map((name) => [name, colorIn(node, `var(--${name})`)])));

/** @type {(backdrop: HTMLElement) => Pick<Art, 'sky' | 'land'>} The player's own sky, if the theme has one. */
function sceneryOf(backdrop) {
  const isPlain = getComputedStyle(backdrop).display === 'none';
  const [top, bottom] = ['zenith', 'glow'].map((name) =>
    colorIn(backdrop, isPlain ? 'var(--bg)' : `var(--fourfall-background, var(--${name}))`),
  );
  const layers = LAND.flatMap((layer) => backdrop.querySelector(`[data-layer="${layer}"]`) ?? []);
  return { sky: { top, bottom }, land: tracedLayers(isPlain ? [] : layers, SKY_SHAPE) };
}

/** @type {(services: Services, story: Story) => VNode | undefined} The opponent's face, or else the medal. */
function badgeOf(services, { words: { rival }, medal }) {
  if (rival) return <Face opponent={rival.opponent} mood={rival.isBeaten ? 'beaten' : 'glad'} />;
  if (!medal) return undefined;
  return (
    <ScreenContext.Provider value={{ services, revision: 0, isShown: false, behave() {} }}>
      <Medal medal={medal} isWon />
    </ScreenContext.Provider>
  );
}

/** @type {(services: Services, story: Story) => Promise<Art>} */
export async function artFor(services, story) {
  const { t, surface, skin } = services;
  const [heading, label, backdrop] = [h('p.headline'), h('p.label'), sky()];
  const well = h('div.well');
  const probe = h('div', {}, heading, label, well, toNode(badgeOf(services, story)) ?? '');
  // A picture keeps its colours when the system forces its own on the page.
  for (const { style } of [probe, backdrop]) style.setProperty('forced-color-adjust', 'none');
  // They are gone again before anything is painted.
  surface.root.append(probe, backdrop);
  const badge = probe.querySelector('svg');
  /** @type {Art} */
  const art = {
    language: t.language,
    skin: skin(),
    onSky: colorsIn(label),
    inWell: colorsIn(well),
    pieces: pieces.map((_, at) => colorIn(well, `var(--c${at + 1})`)),
    fonts: { display: fontOf(getComputedStyle(heading)), body: fontOf(getComputedStyle(label)) },
    ...sceneryOf(backdrop),
    badge: badge ? traced(badge) : undefined,
  };
  probe.remove();
  backdrop.remove();
  // A canvas doesn't wait for a font. One that can't be had leaves the system's, as it does on the page.
  await inTime(Promise.all(Object.values(art.fonts).map((font) => document.fonts.load(font(16))))).catch(() => {});
  return art;
}
