// Building DOM without markup, so that text stays text and Trusted Types have nothing to refuse.

/** @typedef {Node | string | number | false | null | undefined} Child */

const SVG_TAGS = /^(svg|path|rect)$/;

/**
 * @param {Element} node
 * @param {Record<string, unknown>} attributes Those named `on…` are handlers; false and undefined are removed.
 */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) Reflect.set(node, name, value);
    else if (value === false || value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? '' : `${value}`);
  }
}

/**
 * @param {string} selector A tag and classes, as `p.note.small`.
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const node = /** @type {HTMLElement} */ (
    SVG_TAGS.test(tag) ? document.createElementNS('http://www.w3.org/2000/svg', tag) : document.createElement(tag)
  );
  if (classes.length) node.classList.add(...classes);
  // Hosts style buttons by these parts.
  if (tag === 'button') node.setAttribute('part', classes.includes('primary') ? 'button primary' : 'button');
  setAttributes(node, attributes);
  node.append(.../** @type {(Node | string)[]} */ (children.filter((child) => child || child === 0)));
  return node;
}

/** @type {Record<string, string>} */
export const ICONS = {
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5v14l11-7z',
  undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10',
  restart: 'M4 4v6h6M5 10a8 8 0 1 1 0 5',
  options: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
};

/** @param {string} name One of those above, or a path of its own on a 24 by 24 grid. */
export const icon = (name) =>
  h('svg.icon', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, h('path', { d: ICONS[name] ?? name }));

/**
 * @param {string} name
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 */
export const iconButton = (name, label, onclick) =>
  h('button.tool', { 'aria-label': label, title: label, onclick }, icon(name));

/**
 * Leaves an unchanged node alone, which spares a layout.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent === text) return;
  if (node.firstChild) node.firstChild.nodeValue = text;
  else node.textContent = text;
}

/**
 * @typedef {HTMLElementEventMap & WindowEventMap & DocumentEventMap} Events
 * @param {AbortSignal} signal
 * @returns {<K extends keyof Events>(target: EventTarget, type: K, handle: (event: Events[K]) => unknown, capture?: boolean) => void}
 *   Adds listeners that end with the signal.
 */
export const listener = (signal) => (target, type, handle, capture) =>
  target.addEventListener(type, /** @type {EventListener} */ (handle), { signal, capture });

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Applies a style sheet. A strict policy blocks a `<style>`, but not this.
 * @param {ShadowRoot} shadow
 * @param {string} css
 * @param {AbortSignal} [signal] Takes the sheet off again. It stays on while anyone else has it applied.
 */
export function adopt(shadow, css, signal) {
  if (signal?.aborted || (!signal && shadow.adoptedStyleSheets.some((sheet) => sheet === sheets.get(css)))) return;
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  shadow.adoptedStyleSheets.push(sheet);
  signal?.addEventListener('abort', () => {
    shadow.adoptedStyleSheets = shadow.adoptedStyleSheets.toSpliced(shadow.adoptedStyleSheets.lastIndexOf(sheet), 1);
  });
}

/** @type {(event: Event, selector: string) => boolean} Whether an event happened in an element that matches. */
export const happenedIn = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;
