// Takes the keys and handling of another program's settings file, and shows what they now are.

import { actions } from '#catalog';
import { controlsIn, legend } from '../../lib/keys/index.js';
import { Button, Card, Legend, Tiles, useServices } from '../../lib/ui/index.js';

/** @import { Preferences } from '#importer' */
/** @import { Services } from '../../lib/contract/index.js' */

/** @type {(services: Pick<Services, 'settings'>, preferences: Preferences) => () => void} Gives a way to undo it. */
export function takePreferences({ settings }, { handling, keys }) {
  const before = { ...settings.handling, keys: settings.values.keys };
  const taken = Object.values(keys).flat();
  // A key that the file gives to one command is no longer another's.
  const others = Object.entries(before.keys).map(([command, own]) => [
    command,
    own.filter((key) => !taken.includes(key)),
  ]);
  settings.change({ ...handling, keys: { ...Object.fromEntries(others), ...keys } });
  return () => settings.change(before);
}

/** @param {{ undo: () => void }} props */
export function PreferencesCard({ undo }) {
  const services = useServices();
  const { t, go, settings } = services;
  const { das, arr, dcd, sdf } = settings.handling;
  const takeBack = () => {
    undo();
    go.back();
  };
  return (
    <Card title={t('bring.settings')} back={go.back}>
      <Tiles
        figures={[
          ['DAS', `${das} ms`],
          ['ARR', `${arr} ms`],
          ['DCD', `${dcd} ms`],
          ['SDF', sdf === 'instant' ? '∞' : `${sdf}×`],
        ]}
      />
      <Legend rows={legend({ ...controlsIn(services), touch: false }, { actions, classic: false }, ['restart'])} />
      <Button primary onClick={go.back}>
        {t('arrange.done')}
      </Button>
      <Button onClick={takeBack}>{t('bring.undo')}</Button>
    </Card>
  );
}
