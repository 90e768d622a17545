// Asking the server from a screen: the wait, the failure, and trying again.

import { useState } from 'preact/hooks';
import { competitionOf, isPassing } from '../competition/index.js';
import { describeFault } from '../faults/index.js';
import { Button, Problem, useEvents, useLife, useScreenState, useServices } from '../ui/index.js';

/** @import { ComponentChildren } from 'preact' */

/**
 * @template T
 * @typedef {{ value?: T, error?: unknown, again: () => void }} Answer
 */

/** The component is rendered again when the player or a result of theirs changes. */
export function useCompetition() {
  const competition = competitionOf(useServices());
  useEvents(competition, 'change');
  return competition;
}

/**
 * Asks again whenever the screen is come back to. The last answer stays on show meanwhile, unless an input has changed.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {unknown[]} inputs
 * @param {unknown} [stamp] A change of this asks again too, and keeps the last answer.
 * @returns {Answer<T>}
 */
export function useAsked(ask, inputs, stamp) {
  const { isShown } = useScreenState();
  const [tries, setTries] = useState(0);
  const [answer, setAnswer] = useState(/** @type {{ value?: T, error?: unknown }} */ ({}));
  useLife(() => setAnswer({}), inputs);
  useLife(
    (signal) =>
      isShown &&
      ask().then(
        (value) => signal.aborted || setAnswer({ value }),
        (error) => signal.aborted || setAnswer(({ value }) => ({ error, value: isPassing(error) ? value : undefined })),
      ),
    [isShown, tries, stamp, ...inputs],
  );
  const again = () => {
    setAnswer(({ value }) => ({ value }));
    setTries((count) => count + 1);
  };
  return { ...answer, again };
}

/**
 * @template T
 * @param {{ answer: Answer<T>, children: (value: T) => ComponentChildren }} props
 */
export function Asked({ answer: { value, error, again }, children }) {
  const { t } = useServices();
  return (
    <>
      {Boolean(error) && (
        <div class="section unanswered">
          <Problem>{t.fault(describeFault(error))}</Problem>
          {isPassing(error) && <Button onClick={again}>{t('retry')}</Button>}
        </div>
      )}
      {value !== undefined ? children(value) : !error && <progress class="late" aria-label={t('loading')} />}
    </>
  );
}

/** For a button or a form whose work is a call. A second press meanwhile does nothing. */
export function useDoing() {
  const { t } = useServices();
  const [state, setState] = useState({ isBusy: false, problem: '' });
  /** @param {() => Promise<unknown>} work */
  const run = (work) => {
    if (state.isBusy) return;
    state.isBusy = true;
    setState({ isBusy: true, problem: '' });
    work().then(
      () => setState({ isBusy: false, problem: '' }),
      (error) => setState({ isBusy: false, problem: t.fault(describeFault(error)) }),
    );
  };
  const dismiss = () => setState(({ isBusy }) => ({ isBusy, problem: '' }));
  return { ...state, run, dismiss };
}
