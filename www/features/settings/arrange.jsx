// The screen on which the touch buttons are moved and sized.

import { useMemo } from 'preact/hooks';
import { Button, Embedded, Frame, useEvents, useServices, useSignal, useStyles } from '../../lib/ui/index.js';
import { Arranger, BUTTON_SIZES } from './arranger.js';
import css from './settings.css';

export function ArrangeScreen() {
  const services = useServices();
  const { t, go } = services;
  const life = useSignal();
  const arranger = useMemo(() => new Arranger(services, life), []);
  const { picked } = arranger;
  useStyles(css);
  useEvents(arranger, 'change');
  return (
    <Frame class="page arranging" back={go.back}>
      <Embedded nodes={[arranger.node]} />
      <div class="card">
        <h2 tabIndex={-1} data-focus="">
          {t(`arrange.${arranger.orientation}`)}
        </h2>
        <p class="about" role="status">
          {t(arranger.covering.length ? 'arrange.overlap' : 'arrange.help')}
        </p>
        <div class="field">
          <label for="size">{picked ? t('arrange.sizeOf', { name: picked.textContent }) : t('arrange.size')}</label>
          <input
            type="range"
            id="size"
            {...BUTTON_SIZES}
            value={arranger.size}
            onInput={({ currentTarget }) => arranger.resize(currentTarget.valueAsNumber)}
          />
        </div>
        <div class="row">
          <Button onClick={() => arranger.reset()}>{t('arrange.reset')}</Button>
          <Button primary onClick={go.back}>
            {t('arrange.done')}
          </Button>
        </div>
      </div>
    </Frame>
  );
}
