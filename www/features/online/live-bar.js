// What lies over a game online: news of the connection, and in place of a pause, the ways out.

import { h, setText } from '../../core/dom.js';

/** @import { RoomMembership } from './membership.js' */

/** The ways out are on offer for this long after Pause. */
const OFFER_MS = 4000;

export class LiveBar {
  #words = h('p', { role: 'status' });
  #until = 0;
  /** The player has pressed Leave once in a rated match, and is being told what that costs. */
  #isAsking = false;
  #ways;
  #membership;

  /** @param {RoomMembership} membership */
  constructor(membership) {
    const { t } = membership.services;
    const giveUp = () => membership.client.connection.send('giveUp');
    const leave = h(
      'button',
      { onclick: (/** @type {MouseEvent} */ { detail }) => detail > 1 || this.#leave() },
      t('leave'),
    );
    this.#membership = membership;
    this.#ways = h('div.row', {}, h('button', { onclick: giveUp }, t('room.giveUp')), leave);
    // A click leaves the keys with the game.
    this.#ways.onmousedown = (event) => event.preventDefault();
    this.node = h('div.live-bar', { tabindex: -1 }, this.#words, this.#ways);
  }

  #leave() {
    if (this.#isAsking || !this.#membership.client.lobby?.rated) return this.#membership.goHome();
    this.#isAsking = true;
    this.#until = performance.now() + OFFER_MS;
  }

  offer() {
    this.#until = performance.now() + OFFER_MS;
    this.#ways.hidden = false;
    // From here Tab reaches the buttons, and the game still has its keys.
    if (this.node.closest('.stage:focus')) this.node.focus({ preventScroll: true });
  }

  update() {
    const { services, client } = this.#membership;
    const isDown = client.connection.state !== 'open';
    const isOffered = performance.now() < this.#until || this.#ways.matches(':focus-within');
    this.#isAsking &&= isOffered;
    const offer = this.#isAsking ? 'match.leaving' : 'room.goesOn';
    setText(this.#words, isDown ? services.t('room.reconnecting') : isOffered ? services.t(offer) : '');
    if (!isOffered && this.node.matches(':focus')) services.surface.stage.focus({ preventScroll: true });
    if (this.#ways.hidden === isOffered) this.#ways.hidden = !isOffered;
    this.node.classList.toggle('quiet', !isDown && !isOffered);
  }
}
