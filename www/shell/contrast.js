// Keeps text readable where a host's own colours meet a theme that they weren't made for.

/** Ink, what it is written on, and the least contrast between them. */
const PAIRS = /** @type {const} */ ([
  ['text', 'bg', 4.5],
  ['text', 'panel', 4.5],
  ['muted', 'bg', 3],
  ['muted', 'panel', 3],
  ['accent', 'bg', 3],
  ['accent', 'panel', 3],
  ['on-accent', 'accent', 3],
]);

/** @type {(channel: number) => number} */
const linear = (channel) => (channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4);

/** @param {HTMLElement} root */
function isReadable(root) {
  const style = getComputedStyle(root);
  // A canvas reads every way of writing a colour.
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));
  /** @param {string} name A colour that the host's page shows through has no luminance. */
  const luminance = (name) => {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = '#0000';
    pen.fillStyle = style.getPropertyValue(`--${name}`);
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    return alpha < 128 ? Number.NaN : 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  };
  return !PAIRS.some(([ink, ground, least]) => {
    const ratio = luminance(ink) / luminance(ground);
    return Math.max(ratio, 1 / ratio) < least;
  });
}

/**
 * Takes the first of the themes that reads well in the host's colours, or else the first of them without those.
 * @param {HTMLElement} root
 * @param {string[]} themes
 */
export function mendColors(root, themes) {
  const fits = themes.some((theme) => {
    root.dataset.theme = theme;
    return isReadable(root);
  });
  if (!fits) Object.assign(root.dataset, { theme: themes[0], plain: '' });
}
