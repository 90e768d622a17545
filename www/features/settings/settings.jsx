// The settings screen: its tabs, and the language, which is in sight on all of them.

import { useState } from 'preact/hooks';
import { CHOICES, DEFAULTS } from '../../lib/storage/index.js';
import { Icon, Page, Select, SureButton, Tabs, useServices, useStyles } from '../../lib/ui/index.js';
import { isOneOf } from '../../lib/values/index.js';
import { LANGUAGES } from '../../locales/index.js';
import { ArrangeScreen } from './arrange.jsx';
import { ControlsTab } from './controls.jsx';
import { useRebinding } from './rebind.jsx';
import css from './settings.css';
import { AccessTab, GameTab, LookTab, SoundTab } from './tabs.jsx';

/** @import { Handlers } from '../../lib/contract/index.js' */

const TABS = /** @type {const} */ (['controls', 'look', 'sound', 'game', 'access']);
const GLOBE = 'M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18';

/** A player who can't read the page finds it by its globe, and each language is listed by its own name. */
function LanguageChoice() {
  const { t, settings } = useServices();
  return (
    <div class="language">
      <Select
        name="language"
        aria-label={t('set.language')}
        values={CHOICES.language.map(String)}
        chosen={settings.values.language}
        label={(tag) => LANGUAGES[tag]?.name ?? t('set.theme.auto')}
        choose={(language) => settings.change({ language })}
      />
      <Icon name={GLOBE} />
    </div>
  );
}

/** @param {{ first: (typeof TABS)[number] }} props */
function SettingsScreen({ first }) {
  const { t, go, settings } = useServices();
  const [tab, setTab] = useState(first);
  const rebinding = useRebinding();
  useStyles(css);
  /** @param {typeof first} chosen */
  const choose = (chosen) => {
    setTab(chosen);
    go.locate('settings', chosen);
  };
  const panels = {
    controls: <ControlsTab rebinding={rebinding} />,
    look: <LookTab />,
    sound: <SoundTab />,
    game: <GameTab />,
    access: <AccessTab />,
  };
  return (
    <Page class="settings" title={t('settings')} beside={<LanguageChoice />} padButton={rebinding.padButton}>
      <Tabs
        name="settings"
        title={t('settings')}
        values={TABS}
        chosen={tab}
        label={(each) => t(`set.tab.${each}`)}
        choose={choose}
      >
        {panels[tab]}
      </Tabs>
      <div class="row resetting">
        <SureButton key={tab} label={t('set.reset')} act={() => settings.change(DEFAULTS)} />
      </div>
    </Page>
  );
}

/** @type {Handlers<'settings' | 'arrange'>} */
export const actions = {
  settings: (_, tab) => ({ screen: <SettingsScreen first={isOneOf(TABS, tab) ? tab : TABS[0]} /> }),
  arrange: () => ({ screen: <ArrangeScreen /> }),
};
