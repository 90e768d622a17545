// A checked ranking of the replays in some pasted text.

import { useState } from 'preact/hooks';
import { readAll } from '../../lib/share/index.js';
import {
  Button,
  FileButton,
  Page,
  PasteBox,
  Problem,
  usePastedText,
  useServices,
  useSignal,
  useStyles,
} from '../../lib/ui/index.js';
import css from './club.css';
import { checkAll } from './entries.js';
import { ClubRanking } from './table.jsx';

/** @import { Handlers } from '../../lib/contract/index.js' */
/** @import { PastedLink } from './entries.js' */

function ClubScreen() {
  const { t, report, wait } = useServices();
  const pasted = usePastedText();
  const life = useSignal();
  const [checked, setChecked] = useState(/** @type {PastedLink[] | undefined} */ (undefined));
  const [problem, setProblem] = useState('');
  useStyles(css);

  /** @param {Blob | string} what */
  const check = async (what) => {
    try {
      const entries = await wait(readAll(what).then((found) => checkAll(found, life)));
      setProblem(entries.length ? '' : t('club.none'));
      if (entries.length) setChecked(entries);
    } catch (error) {
      if (!life.aborted) setProblem(report(error));
    }
  };
  return (
    <Page title={t('club')}>
      <div class="section">
        <label for="links">{t('club.paste')}</label>
        <PasteBox pasted={pasted} id="links" name="links" rows={checked ? 2 : 7} />
        <Problem>{problem}</Problem>
        <div class="row ways">
          <Button primary={!checked} name="rank" onClick={() => check(pasted.text)}>
            {t('club.rank')}
          </Button>
          <FileButton label={t('club.file')} take={check} />
        </div>
      </div>
      {checked && <ClubRanking key={checked} checked={checked} />}
    </Page>
  );
}

/** @type {Handlers<'club'>} */
export const actions = { club: () => ({ screen: <ClubScreen /> }) };
