// Moving and sizing the touch buttons, over a game as it would be seen. Each orientation has its own.

import { Game, resolve } from '#engine';
import { button } from '../../app/ui/widgets.js';
import { h, setText } from '../../core/dom.js';
import { placeButtons, touchPad } from '../../core/input/buttons.js';
import { Stage } from '../../core/paint/stage.js';

/** @import { Screen, Services } from '../../app/types.js' */

const SIZES = { min: 60, max: 200, step: 5 };
/** @type {Record<string, number[]>} In percent of the stage. */
const NUDGES = { ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowUp: [0, -2], ArrowDown: [0, 2] };

/** @param {number} value */
const percent = (value) => Math.round(Math.min(Math.max(value, 0), 100));

/** @type {(...pair: Element[]) => boolean} Edges that only just cross don't count. */
function overlap(...pair) {
  const [a, b] = pair.map((node) => node.getBoundingClientRect());
  return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 8;
}

/**
 * @param {Pick<Services, 't' | 'go' | 'settings' | 'sceneOf'>} services
 * @param {AbortSignal} signal
 * @returns {Screen}
 */
export function arrangeScreen({ t, go, settings, sceneOf }, signal) {
  const node = h('div.page.arranging', { part: 'screen' });
  const sink = { press() {}, release() {} };
  const stage = new Stage({ frame: node, sink, t }, signal);
  const game = new Game();
  stage.show({ ...sceneOf({ game, setup: resolve(game.options) }), tools: [{ command: 'pause' }] });
  stage.node.tabIndex = -1;
  stage.pad.append(...touchPad(game.rules, t, sink));
  const buttons = [...stage.pad.querySelectorAll('button')];
  /** @type {HTMLButtonElement | undefined} The size is of all of them until one is picked. */
  let picked;
  const orientation = () => (node.clientWidth > node.clientHeight ? 'landscape' : 'portrait');
  const [title, label] = [h('h2', { tabindex: -1, 'data-focus': true }), h('label', { for: 'size' })];
  const help = h('p.about', { role: 'status' });
  const size = /** @type {HTMLInputElement} */ (h('input', { type: 'range', id: 'size', ...SIZES }));

  /** @returns {number[][]} Each button's middle and size, read from the screen if it has never been moved. */
  function places() {
    const [stored, box] = [settings.values[orientation()], stage.node.getBoundingClientRect()];
    return buttons.map((each, at) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const usual = [(x + width / 2 - box.x) / box.width, (y + height / 2 - box.y) / box.height, 1].map((share) =>
        percent(share * 100),
      );
      return stored.length === 3 * buttons.length ? stored.slice(3 * at, 3 * at + 3) : usual;
    });
  }

  function coveringButtons() {
    const all = [...stage.node.querySelectorAll('button')];
    return buttons.filter((each) => all.some((other) => other !== each && overlap(each, other)));
  }

  function show() {
    placeButtons(stage.pad, settings.values);
    title.textContent = t(`arrange.${orientation()}`);
    label.textContent = picked ? t('arrange.sizeOf', { name: picked.textContent }) : t('arrange.size');
    size.value = `${picked ? places()[buttons.indexOf(picked)][2] : settings.values[`${orientation()}Size`]}`;
    const covering = coveringButtons();
    for (const each of buttons) {
      each.classList.toggle('down', each === picked);
      each.classList.toggle('covering', covering.includes(each));
    }
    setText(help, t(covering.length ? 'arrange.overlap' : 'arrange.help'));
  }

  /** @param {(place: number[]) => number[]} change Of the button that is picked. */
  function edit(change) {
    const changed = places().flatMap((place, at) => (buttons[at] === picked ? change(place) : place));
    settings.remember({ [orientation()]: changed });
    show();
  }

  for (const each of buttons) {
    each.tabIndex = 0;
    each.onfocus = () => {
      picked = each;
      show();
    };
    each.onpointerdown = (down) => {
      down.stopPropagation();
      each.focus();
      each.setPointerCapture(down.pointerId);
      const [[x, y], { width, height }] = [places()[buttons.indexOf(each)], stage.node.getBoundingClientRect()];
      each.onpointermove = ({ clientX, clientY }) =>
        edit(([, , scale]) => [
          percent(x + (100 * (clientX - down.clientX)) / width),
          percent(y + (100 * (clientY - down.clientY)) / height),
          scale,
        ]);
    };
    each.onlostpointercapture = () => {
      each.onpointermove = null;
    };
    each.onkeydown = (event) => {
      const nudge = NUDGES[event.code];
      if (!nudge) return;
      event.preventDefault();
      event.stopPropagation();
      edit(([x, y, scale]) => [percent(x + nudge[0]), percent(y + nudge[1]), scale]);
    };
  }
  /** @param {number} share In percent. */
  function resize(share) {
    if (picked) edit(([x, y]) => [x, y, share]);
    else settings.remember({ [`${orientation()}Size`]: share });
    show();
  }

  // In their usual places the buttons make room for each other. Once moved, they grow only until they would meet.
  size.oninput = () => {
    const [wanted, covering] = [size.valueAsNumber, coveringButtons().length];
    resize(wanted);
    for (let less = wanted - SIZES.step; less >= SIZES.min && coveringButtons().length > covering; less -= SIZES.step)
      resize(less);
  };
  const reset = () => {
    picked = undefined;
    settings.remember({ [orientation()]: [], [`${orientation()}Size`]: 100 });
    show();
  };
  const ways = h('div.row', {}, button(t('arrange.reset'), reset), button(t('arrange.done'), go.back, '.primary'));
  node.append(stage.node, h('div.card', {}, title, help, h('div.field', {}, label, size), ways));

  const turns = new ResizeObserver(show);
  turns.observe(node);
  signal.addEventListener('abort', () => {
    turns.disconnect();
    stage.hide();
    game.free();
    // The game behind takes the new places.
    settings.change({});
  });
  return { node, back: go.back };
}
