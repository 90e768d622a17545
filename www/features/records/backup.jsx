// Export and Import, with what a player should know of where their records are kept.

import { useState } from 'preact/hooks';
import { isSafari } from '../../lib/device/index.js';
import { Button, FileButton, Section, useLoaded, useServices } from '../../lib/ui/index.js';

/** @import { Settings } from '../../lib/storage/index.js' */

/** @param {{ offered: Settings }} props An import's settings, which are the player's to take or leave. */
export function SettingsOffer({ offered }) {
  const { t, settings } = useServices();
  const [isAnswered, setAnswered] = useState(false);
  const take = () => {
    settings.change(offered);
    setAnswered(true);
  };
  return isAnswered ? null : (
    <div class="section offer">
      <p>{t('records.otherSettings')}</p>
      <div class="row">
        <Button onClick={take}>{t('records.takeSettings')}</Button>
        <Button onClick={() => setAnswered(true)}>{t('records.keepSettings')}</Button>
      </div>
    </div>
  );
}

/**
 * Safari clears a site's storage after a week with no visit. It spares an installed app, but that starts with
 * storage of its own. Other browsers clear storage only when the disk is short of space.
 * @returns {Promise<string>} The string that says where the records are, and how they could be lost.
 */
async function keepingWords() {
  if (await navigator.storage?.persisted?.().catch(() => false)) return 'records.kept';
  return isSafari() && !matchMedia('(display-mode: standalone)').matches ? 'records.kept.week' : 'records.kept.space';
}

export function Backup() {
  const { t, go } = useServices();
  const words = useLoaded(keepingWords, []);
  return (
    <Section class="backup">
      <p class="about">{words && t(words)}</p>
      <div class="row">
        <Button onClick={() => go.run('export')}>{t('records.export')}</Button>
        <FileButton label={t('records.import')} take={(file) => go.to('import', file)} />
      </div>
    </Section>
  );
}
