// What lies over the stage: one screen at a time. It keeps the focus inside the game.

import { render } from 'preact';
import { h } from '../core/dom.js';
import { ScreenContext } from '../lib/ui/index.js';
import { phasesBehind } from './machine.js';

/** @import { VNode } from 'preact' */
/** @import { ScreenBehaviour } from '../lib/contract/index.js' */
/** @import { ScreenState } from '../lib/ui/index.js' */
/** @import { Phase } from './machine.js' */

/** @typedef {ScreenBehaviour & { node: HTMLElement }} ShownScreen */

/** A Preact tree in a node of its own. */
export class Layer {
  /** @type {ScreenBehaviour} */
  behaviour = {};

  /**
   * @param {HTMLElement} node
   * @param {VNode} content
   */
  constructor(node, content) {
    this.node = node;
    this.content = content;
  }

  /** @param {Omit<ScreenState, 'behave'>} state */
  render(state) {
    const behave = (/** @type {ScreenBehaviour} */ behaviour) => void Object.assign(this, { behaviour });
    render(<ScreenContext.Provider value={{ ...state, behave }}>{this.content}</ScreenContext.Provider>, this.node);
  }

  close() {
    render(null, this.node);
    this.node.replaceChildren();
  }
}

export class Overlay {
  /**
   * A screen that Back leads to keeps its state.
   * @type {Map<Phase, { layer: Layer, scrolled?: number, focused?: Element | null }>}
   */
  #screens = new Map();
  /** @type {Phase | undefined} */
  #phase;
  /** @type {HTMLElement[]} What has the focus in the screen, and then each element round it that can take the focus. */
  #focusPath = [];
  #removals = new MutationObserver(() => this.#recoverFocus());
  #stateOf;

  /**
   * @param {ShadowRoot} shadow
   * @param {HTMLElement} root
   * @param {HTMLElement} stage
   * @param {() => Pick<ScreenState, 'services' | 'revision'>} stateOf
   */
  constructor(shadow, root, stage, stateOf) {
    this.shadow = shadow;
    this.root = root;
    this.stage = stage;
    this.#stateOf = stateOf;
    root.append(stage);
    root.addEventListener('focusin', (event) => {
      this.#focusPath = event
        .composedPath()
        .filter((node) => node instanceof HTMLElement)
        .filter((node, at) => !at || (node.hasAttribute('tabindex') && this.#shown?.layer.node.contains(node)));
    });
    root.addEventListener('focusout', () => {
      const path = this.#focusPath;
      // Chrome says this of an element that is about to be removed, too.
      queueMicrotask(() => path[0]?.isConnected && path.splice(0));
    });
  }

  get #shown() {
    return this.#phase && this.#screens.get(this.#phase);
  }

  /** @returns {ShownScreen | undefined} */
  get screen() {
    const layer = this.#shown?.layer;
    const node = layer?.node.firstElementChild;
    return node instanceof HTMLElement ? { ...layer?.behaviour, node } : undefined;
  }

  get hasFocus() {
    return this.shadow.activeElement !== null;
  }

  focus() {
    const first = this.#shown?.layer.node.querySelector('[data-focus]') ?? (this.stage.hidden ? this.root : this.stage);
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** Hiding or removing what has the focus would look like leaving the game, so the root holds it meanwhile. */
  holdFocus() {
    if (this.hasFocus) this.root.focus({ preventScroll: true });
  }

  /** A screen has removed the control that had the focus. The keys must still come to the game. */
  #recoverFocus() {
    if (this.hasFocus || this.#focusPath[0]?.isConnected !== false) return;
    const nearest = this.#focusPath.find(({ isConnected }) => isConnected);
    if (nearest) nearest.focus({ preventScroll: true });
    else this.focus();
  }

  /** Takes the present screen out of the document, and notes where the player was in it. */
  hide() {
    const shown = this.#shown;
    if (shown) Object.assign(shown, { scrolled: this.screen?.node.scrollTop, focused: this.shadow.activeElement });
    this.holdFocus();
    this.#removals.disconnect();
    shown?.layer.node.remove();
    this.#phase = undefined;
  }

  /**
   * @param {Phase} phase
   * @param {VNode} [content] Without any, the phase has the screen that it had before, or none.
   */
  show(phase, content) {
    const { hasFocus } = this;
    this.hide();
    const reachable = phasesBehind(phase);
    for (const [other, { layer }] of this.#screens) {
      const keepsState = (other.kind === 'screen' || other.kind === 'ended') && reachable.includes(other);
      if (other === phase ? content && content !== layer.content : !keepsState) {
        this.#screens.delete(other);
        layer.close();
      } else if (other !== phase) layer.render({ ...this.#stateOf(), isShown: false });
    }
    if (content && !this.#screens.has(phase)) this.#screens.set(phase, { layer: new Layer(h('div.overlay'), content) });
    this.#phase = phase;
    const shown = this.#shown;
    this.stage.inert = Boolean(shown);
    if (shown) {
      this.stage.after(shown.layer.node);
      this.rerender();
      this.screen?.node.scrollTo(0, shown.scrolled ?? 0);
      this.#removals.observe(shown.layer.node, { childList: true, subtree: true });
    }
    if (!hasFocus) return;
    // On a result, Enter goes back to meaning Play again.
    const earlier = phase.kind === 'screen' && shown?.focused;
    if (earlier instanceof HTMLElement && shown?.layer.node.contains(earlier)) earlier.focus({ preventScroll: true });
    else this.focus();
  }

  rerender() {
    this.#shown?.layer.render({ ...this.#stateOf(), isShown: true });
  }

  close() {
    this.hide();
    for (const { layer } of this.#screens.values()) layer.close();
    this.#screens.clear();
  }
}
