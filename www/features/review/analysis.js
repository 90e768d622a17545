// Going through a game: the field, the coach's note on it, and the ways to step, play out and try again.

import { actions } from '#catalog';
import { legend } from '../../app/ui/legend.js';
import { clock } from '../../core/clock.js';
import { h, iconButton, setAttributes } from '../../core/dom.js';
import { startAttempt } from './attempt.js';
import { Field } from './field.js';
import { clearName, SIGNS, wordsFor } from './moments.js';
import { timeline } from './timeline.js';

/** @import { Answers, Bot } from '../../app/bot/client.js' */
/** @import { Given } from '../../app/types.js' */
/** @import { Child } from '../../core/dom.js' */
/** @import { Review } from '../../types/coach.js' */
/** @import { Moment } from './moments.js' */
/** @typedef {Given<typeof import('./review.js').needs>} Parts */
/** @typedef {Answers['turns'] & { replay: Uint8Array, review: Review, moments: Moment[] }} Study */

const LINE_STEP_MS = 1100;
/** A press this soon after a try begins is the rest of a double tap. */
const DOUBLE_TAP_MS = 400;
const ARROWS = { back: 'M15 5l-7 7 7 7', on: 'M9 5l7 7-7 7' };
const VERDICTS = { best: 'praise', good: 'praise', poor: 'mistake' };

/** @type {(name: string, label: string, onclick: () => void, classes?: string) => HTMLElement} */
const way = (name, label, onclick, classes = '') => h(`button${classes}`, { name, onclick }, label);

export class Analysis {
  index = 0;
  /** @type {number | undefined} The move of the better line that is on show. */
  #step;
  /** @type {ReturnType<typeof startAttempt> | undefined} */
  attempt;
  /** Ends with what is on show. */
  #showing = new AbortController();
  #words = h('div.words', { 'aria-live': 'polite', 'aria-atomic': 'true' });
  #ways = h('div.row');
  note = h('div.section.note', { part: 'panel' }, this.#words, this.#ways);
  #place = h('span.figure');
  #given;
  #study;
  #bot;

  /**
   * @param {Parts} given
   * @param {Study} study
   * @param {Bot} bot
   * @param {AbortSignal} signal
   */
  constructor(given, study, bot, signal) {
    const { t } = given;
    this.#given = given;
    this.#study = study;
    this.#bot = bot;
    this.field = new Field(given, signal);
    this.chart = timeline(study, t, (index) => this.seek(index));
    this.steps = [
      iconButton(ARROWS.back, t('review.earlier'), () => this.jump(-1)),
      iconButton(ARROWS.back, t('review.previous'), () => this.step(-1)),
      iconButton(ARROWS.on, t('review.next'), () => this.step(1)),
      iconButton(ARROWS.on, t('review.later'), () => this.jump(1)),
    ];
    const sign = () => h('span.sign.mistake', { 'aria-hidden': 'true' }, SIGNS.mistake);
    this.steps[0].append(sign());
    this.steps[3].prepend(sign());
    const transport = h('div.transport', {}, ...this.steps.slice(0, 2), this.#place, ...this.steps.slice(2));
    this.seeker = h('div.section.seeker', { part: 'panel' }, this.chart.node, transport);
    signal.addEventListener('abort', () => this.#showing.abort());
  }

  get #moment() {
    return this.#study.moments.find(({ index }) => index === this.index);
  }

  /** @param {number} way The nearest mistake that way; in a game with none, the nearest moment. */
  #beyond(way) {
    const { moments, review } = this.#study;
    const stops = (review.mistakes.length ? review.mistakes : moments).map(({ index }) => index);
    return way > 0 ? stops.find((index) => index > this.index) : stops.findLast((index) => index < this.index);
  }

  /** Calls off whatever is under way. */
  #afresh() {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#step = this.attempt = undefined;
    this.field.node.classList.remove('trying');
    return this.#showing.signal;
  }

  /**
   * @param {{ tone: string, label: string, title: string, detail?: Child }} words
   * @param {Child[]} ways
   */
  #say({ tone, label, title, detail }, ...ways) {
    const had = this.#ways.querySelector(':focus')?.getAttribute('name');
    // Removing what has the focus would look like leaving the game.
    if (had) this.field.node.focus({ preventScroll: true });
    const sign = Object(SIGNS)[tone];
    this.#words.replaceChildren(
      h(`p.label.${tone}`, {}, sign && h('span.sign', { 'aria-hidden': 'true' }, sign), label),
      h('h3', {}, title),
      h('div.about', {}, detail),
    );
    this.#ways.replaceChildren(...h('div', {}, ...ways).children);
    /** @type {HTMLElement | null} */ (this.#ways.querySelector(`[name="${had}"]`))?.focus({ preventScroll: true });
  }

  /** @param {string} [classes] */
  #onward(classes) {
    const { t } = this.#given;
    const label = t(this.#study.review.mistakes.length ? 'review.later' : 'review.laterMoment');
    return this.#beyond(1) !== undefined && way('onward', label, () => this.jump(1), classes);
  }

  /** @param {number} index Shows that piece as it was played. */
  seek(index) {
    const { t } = this.#given;
    const { turns } = this.#study;
    this.#afresh();
    this.index = Math.min(Math.max(index, 0), turns.length - 1);
    const [turn, moment] = [turns[this.index], this.#moment];
    const tone = moment?.kind ?? 'plain';
    this.field.showMove(turn, { tone, better: moment?.better?.line[0] });
    this.chart.show(this.index);
    this.#place.textContent = `${this.index + 1} / ${turns.length}`;
    const ends = [this.#beyond(-1) === undefined, !this.index, this.index === turns.length - 1, !this.#onward()];
    for (const [at, node] of this.steps.entries()) setAttributes(node, { 'aria-disabled': ends[at] && 'true' });
    const label = [moment && t(`review.${moment.kind}`), t('review.piece', { n: this.index + 1 }), clock(turn.time, 0)];
    this.#say(
      {
        tone,
        label: label.filter(Boolean).join(' · '),
        ...wordsFor(turn, moment, t),
      },
      ...(moment?.better
        ? [way('line', t('review.showLine'), () => this.#playLine(0, true), '.dashed'), this.#retry('.primary')]
        : [this.#onward()]),
    );
  }

  /** @param {number} way To the next mistake, or the one before. */
  jump(way) {
    const index = this.#beyond(way);
    if (index !== undefined) this.seek(index);
  }

  /** @param {number} way By one piece, of the better line if that is on show. */
  step(way) {
    if (this.#step === undefined) this.seek(this.index + way);
    else if (this.#step + way < 0) this.seek(this.index);
    else if (this.#moment?.better?.line[this.#step + way]) this.#playLine(this.#step + way, false);
  }

  /** @type {(step: number, playsOn: boolean) => void} */
  #playLine(step, playsOn) {
    const { t } = this.#given;
    const line = this.#moment?.better?.line ?? [];
    const [signal, frame] = [this.#afresh(), line[step]];
    this.#step = step;
    this.field.showMove(frame, { tone: 'praise' });
    for (const [at, isEnd] of [false, step === line.length - 1].entries())
      setAttributes(this.steps[at + 1], { 'aria-disabled': isEnd && 'true' });
    const inPlay = step ? frame.queue[0] : this.#study.turns[this.index].piece;
    const placed = t(frame.piece === inPlay ? 'review.place' : 'review.placeHeld', { piece: frame.piece });
    const label = t('review.line', { n: step + 1, all: line.length });
    this.#say(
      { tone: 'better', label, title: placed, detail: clearName(frame, t) },
      way('line', t('review.showPlayed'), () => this.seek(this.index)),
      this.#retry('.primary'),
    );
    if (!playsOn || step === line.length - 1) return;
    const timer = setTimeout(() => this.#playLine(step + 1, true), LINE_STEP_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }

  /** @param {string} [classes] */
  #retry(classes) {
    return way('retry', this.#given.t('review.retry'), () => this.#try(), classes);
  }

  #try() {
    const { t, settings, isTouch, keyName } = this.#given;
    const { turns, rotation } = this.#study;
    const [signal, began] = [this.#afresh(), performance.now()];
    const played = (/** @type {Uint8Array} */ replay) => this.#judge(replay);
    this.attempt = startAttempt(this.#given, { field: this.field, from: turns[this.index], rotation, played }, signal);
    this.field.node.classList.add('trying');
    const controls = { t, settings: settings.values, touch: isTouch(), keyName };
    const { buttons } = this.attempt;
    const detail = buttons.length
      ? h('div.thumbs', {}, ...buttons)
      : legend(controls, { actions: [...actions], classic: false });
    const title = t(this.#moment?.cost ? 'review.findBetter' : 'review.findIt');
    this.#say(
      { tone: 'plain', label: t('review.yourTurn'), title, detail },
      way('leave', t('review.giveUp'), () => performance.now() - began > DOUBLE_TAP_MS && this.seek(this.index)),
    );
    this.field.node.scrollIntoView({ block: 'nearest' });
  }

  /** @param {Uint8Array} tried The replay of a try. */
  async #judge(tried) {
    const { t, warn } = this.#given;
    const { replay, review, turns: played } = this.#study;
    const signal = this.#afresh();
    const attempt = { index: this.index, tried, aim: this.#moment?.better?.reason ?? '' };
    try {
      const [{ turns }, verdict] = await Promise.all([
        this.#bot.ask('turns', () => ({ bytes: tried })),
        this.#bot.ask('verdict', () => ({ bytes: replay, style: review.style, ...attempt })),
      ]);
      if (signal.aborted || !verdict) return;
      const { grade, reason } = verdict;
      const isPoor = grade === 'poor';
      this.field.showMove({ ...turns[0], waiting: played[this.index].waiting }, { tone: VERDICTS[grade] });
      const onward = this.#onward(isPoor ? '' : '.primary');
      const fault = reason && t(this.#moment?.cost ? `reason.${reason}` : 'review.missed');
      const merit = clearName(turns[0], t) || (turns[0].covers.length ? '' : t('review.noGap'));
      const detail = fault || h('p', {}, merit, ' ', !onward && h('strong', {}, t('review.wasLast')));
      this.#say(
        { tone: VERDICTS[grade], label: t('review.yourTry'), title: t(`review.grade.${grade}`), detail },
        grade !== 'best' && way('line', t('review.showLine'), () => this.#playLine(0, true)),
        ...(isPoor ? [onward, this.#retry('.primary')] : [onward || this.#retry()]),
      );
    } catch (error) {
      if (!signal.aborted) this.seek(this.index);
      warn(error);
    }
  }

  /** @param {KeyboardEvent} event The arrows step, unless the piece or the slider has them. */
  key(event) {
    const { key, altKey, ctrlKey, metaKey } = event;
    if (!key.startsWith('Arrow') || altKey || ctrlKey || metaKey || this.attempt) return;
    if (/** @type {Element} */ (event.target).matches('input,.findings *')) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === 'ArrowLeft' || key === 'ArrowRight') this.step(key === 'ArrowLeft' ? -1 : 1);
    else this.jump(key === 'ArrowUp' ? -1 : 1);
  }
}
