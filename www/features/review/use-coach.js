// A component's long question to the coach, with its progress, and a way to ask again after a failure.

import { useState } from 'preact/hooks';
import { Bot } from '../../lib/bot/index.js';
import { useLife, useServices } from '../../lib/ui/index.js';

/** @import { OnProgress } from '../../lib/bot/index.js' */

/**
 * Each question has a bot of its own, so that a try's verdict never waits for it.
 * @template T
 * @param {(bot: Bot, onProgress: OnProgress) => Promise<T>} question
 * @param {unknown[]} [inputs] The question is asked again when one changes.
 * @returns {{ result?: T, failure?: string, progress: number, retry: () => void }}
 */
export function useCoach(question, inputs = []) {
  const { report } = useServices();
  const [tries, setTries] = useState(0);
  const [progress, setProgress] = useState(0);
  const [outcome, setOutcome] = useState(/** @type {{ result?: T, failure?: string }} */ ({}));
  useLife(
    (signal) => {
      setOutcome({});
      setProgress(0);
      question(Bot.until(signal), setProgress).then(
        (result) => setOutcome({ result }),
        (error) => signal.aborted || setOutcome({ failure: report(error) }),
      );
    },
    [tries, ...inputs],
  );
  return { ...outcome, progress, retry: () => setTries(tries + 1) };
}
