// The pickers for the sky and the block style.

import { useState } from 'preact/hooks';
import { needsLabel } from '../games/index.js';
import { achievements, CHOICES } from '../storage/index.js';
import { Button, useServices, useStored, useStyles } from '../ui/index.js';
import { RewardPicture, SETTING_OF } from './pictures.jsx';
import css from './rewards.css';

/** @import { Achievements, Reward } from '#engine' */

/** @param {{ needs: Reward['needs'], done: Achievements }} props It counts medals or lessons, whichever is nearer. */
function Headway({ needs, done }) {
  const { t } = useServices();
  const way = needs.lessons && done.lessons / needs.lessons > done.medals / needs.medals ? 'lessons' : 'medals';
  const [n, of] = [done[way], needs[way] ?? needs.medals];
  return (
    <>
      <span class="headway" style={{ '--share': n / of }} />
      <small>{t(`reward.${way}`, { n, of })}</small>
    </>
  );
}

/** @param {{ kind: Reward['kind'], done: Achievements }} props */
function Picker({ kind, done }) {
  const { t, settings } = useServices();
  const setting = SETTING_OF[kind];
  const chosen = settings.values[setting];
  // A choice may outlive the records that earned it. Trying another here mustn't lose it.
  const [kept] = useState(chosen);
  const [asked, setAsked] = useState('');
  const unearned = done.rewards.filter(
    (reward) => reward.kind === kind && !reward.isEarned && reward.name !== chosen && reward.name !== kept,
  );
  const explained = unearned.find(({ name }) => name === asked) ?? unearned.at(0);
  const rank = (/** @type {string} */ name) =>
    done.rewards.findIndex((each) => each.kind === kind && each.name === name);
  const names = CHOICES[setting].map(String).sort((a, b) => rank(a) - rank(b));
  return (
    <fieldset class="reward-picker">
      <legend class="label">{t(`set.${setting}`)}</legend>
      <div class="reward-tiles" data-kind={kind}>
        {names.map((name) => {
          const needs = unearned.find((reward) => reward.name === name)?.needs;
          return (
            <Button
              key={name}
              name={`${setting} ${name}`}
              aria-pressed={name === chosen}
              aria-disabled={needs && 'true'}
              title={needs && needsLabel(needs, t)}
              onFocus={() => needs && setAsked(name)}
              onClick={() => (needs ? setAsked(name) : settings.change({ [setting]: name }))}
            >
              <RewardPicture kind={kind} name={name} cell={17} />
              <span>{t(`set.${setting}.${name}`)}</span> {needs && <Headway needs={needs} done={done} />}
            </Button>
          );
        })}
      </div>
      {explained && (
        <p class="about">
          {t('reward.needs', { name: t(`set.${setting}.${explained.name}`), needs: needsLabel(explained.needs, t) })}
        </p>
      )}
    </fieldset>
  );
}

/** Every sky and block style, in the order that they are earned. One that isn't yet says what it takes. */
export function RewardChoices() {
  const { library } = useServices();
  const done = useStored(() => achievements(library), []);
  useStyles(css);
  return done ? (
    <div class="reward-choices">
      <Picker kind="sky" done={done} />
      <Picker kind="skin" done={done} />
    </div>
  ) : null;
}
