// How a puzzle ended, on a card that leaves the stack in sight.

import { puzzleFailure } from '#engine';
import { Bot } from '../bot/index.js';
import { Button, classes, ResultCard, useLoaded, useServices } from '../ui/index.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Ending } from '../contract/index.js' */

/**
 * Says why a puzzle was lost, and then which move lost it, once the coach has found that.
 * @param {{ ending: Ending }} props
 */
function WhyLost({ ending: { game, replay } }) {
  const { t } = useServices();
  const hasSeveralMoves = game.pieces > 1;
  const move = useLoaded(async (signal) => {
    // If the coach fails, the reason is enough by itself.
    return hasSeveralMoves
      ? Bot.until(signal)
          .ask({ kind: 'blame' }, { replay })
          .catch(() => null)
      : null;
  }, []);
  return (
    <div>
      <p class="about">{t(`failure.${puzzleFailure(game)}`)}</p>
      {hasSeveralMoves && (
        <p class="blame" role="status">
          {move && t('failure.move', { n: move.index + 1, piece: move.piece })}
        </p>
      )}
    </div>
  );
}

/**
 * @param {object} props
 * @param {Ending} props.ending
 * @param {string} [props.title]
 * @param {{ label: string, act: () => unknown }} [props.onward] The main button after a win. Without one, it is a
 *   retry.
 * @param {ComponentChildren} [props.afterLoss] More buttons, for a player who has lost.
 * @param {ComponentChildren} [props.children]
 */
export function VerdictCard({ ending, title, onward, afterLoss, children }) {
  const { t, go } = useServices();
  const [{ brief }, won] = [ending.setup, ending.record.status === 'won'];
  const [next, mayLeave] = [won ? onward : undefined, brief || go.hasMenu()];
  const others = !won && afterLoss;
  return (
    <ResultCard
      class={classes('judged', won && 'won')}
      title={title ?? t(won ? 'puzzle.solved' : 'puzzle.unsolved')}
      back={go.back}
    >
      {!won && <WhyLost ending={ending} />}
      {children}
      <Button primary onClick={next?.act ?? go.restart}>
        {next?.label ?? t('retry')}
      </Button>
      {(next || others || mayLeave) && (
        <div class="row">
          {next && <Button onClick={go.restart}>{t('puzzle.redo')}</Button>}
          {others}
          {mayLeave && <Button onClick={go.back}>{t(brief?.back ?? 'menu')}</Button>}
        </div>
      )}
    </ResultCard>
  );
}
