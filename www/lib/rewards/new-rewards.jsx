// The line on a result that says what the game has earned.

import { Button, useServices, useStyles } from '../ui/index.js';
import { RewardPicture, SETTING_OF } from './pictures.jsx';
import css from './rewards.css';

/** @import { Reward } from '#engine' */

/** @param {{ rewards: Reward[] }} props Easiest first. The last is offered, and the others are only counted. */
export function NewRewards({ rewards }) {
  const { t, settings } = useServices();
  useStyles(css);
  const reward = rewards.at(-1);
  if (!reward) return null;
  const { kind, name } = reward;
  const setting = SETTING_OF[kind];
  const isUsed = settings.values[setting] === name;
  return (
    <div class="new-rewards">
      <RewardPicture kind={kind} name={name} cell={12} />
      <p>
        {t(`reward.new.${kind}`, { name: t(`set.${setting}.${name}`) })}{' '}
        {rewards.length > 1 && <small>{t('reward.more', { n: rewards.length - 1 })}</small>}
      </p>
      <Button name="useReward" aria-disabled={isUsed || undefined} onClick={() => settings.change({ [setting]: name })}>
        {t(isUsed ? 'reward.used' : 'reward.use')}
      </Button>
    </div>
  );
}
