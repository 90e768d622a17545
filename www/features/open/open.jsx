// The screen on which a player pastes text or chooses a file to open.

import { useState } from 'preact/hooks';
import { mayPass } from '../../lib/faults/index.js';
import { Button, FileButton, Page, PasteBox, Problem, usePastedText, useServices } from '../../lib/ui/index.js';
import { readBrought } from './reading.js';

/** @import { Handlers } from '../../lib/contract/index.js' */

function OpenScreen() {
  const { t, go, report, warn, isTouch } = useServices();
  const pasted = usePastedText();
  const [problem, setProblem] = useState('');
  /** @type {(what: File[] | string) => Promise<void>} */
  const attempt = (what) =>
    go
      .replace('read', what)
      .catch((error) => (mayPass(error) ? warn(error, () => attempt(what)) : setProblem(report(error))));
  /** @param {KeyboardEvent} event */
  const enter = (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    attempt(pasted.text);
  };
  return (
    <Page title={t('open')} hasOwnFocus>
      <div class="section">
        <label for="pasted">{t('open.paste')}</label>
        <PasteBox pasted={pasted} id="pasted" rows={5} data-focus="" onKeyDown={enter} />
        <Problem>{problem}</Problem>
        <Button primary onClick={() => attempt(pasted.text)}>
          {t('open')}
        </Button>
        <div class="row">
          <FileButton label={t('open.file')} take={(...files) => attempt(files)} multiple />
          {go.has('bring') && !isTouch() && (
            <FileButton label={t('open.folder')} take={(...files) => attempt(files)} isFolder />
          )}
        </div>
        <p class="about">{t('open.drop')}</p>
      </div>
    </Page>
  );
}

/** @type {Handlers<'open' | 'read'>} */
export const actions = {
  open: () => ({ screen: <OpenScreen /> }),
  read: readBrought,
};
