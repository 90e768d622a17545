// Fumens in, and fumens, links and embed code out.

import { useState } from 'preact/hooks';
import { writePages } from '../../lib/fumen/index.js';
import { challengeFragment, copy } from '../../lib/share/index.js';
import { Button, Fold, PasteBox, Problem, usePastedText, useServices } from '../../lib/ui/index.js';
import { beginWith, pagesIn } from './opening.js';
import { explain, optionsOfPage } from './trying.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Draft } from './draft.js' */
/** @import { Edit } from './editor.jsx' */

/** A drill is made from no more, and a longer fumen would be slow to show in its box. */
const DRILL_PAGES = 100;

/**
 * A module from another origin would need CORS, and a plain script doesn't.
 * @type {(fumen: string, base?: string) => string}
 */
const embedCode = (fumen, base) =>
  `<script defer src="${base ? new URL('diagram.js', base) : 'diagram.js'}"></script>\n<fourfall-diagram fumen="${fumen}"></fourfall-diagram>`;

/** @param {{ draft: Draft, edit: Edit }} props */
export function ExchangePanel({ draft, edit }) {
  const services = useServices();
  const { t, go, linkBase } = services;
  const pasted = usePastedText();
  const [problem, setProblem] = useState('');
  /** @param {() => unknown} work */
  const attempt = async (work) => {
    try {
      setProblem('');
      await work();
    } catch (error) {
      setProblem(explain(error, t));
    }
  };
  const load = async () => {
    beginWith(services, draft, await pagesIn(pasted.text));
    // Unlike a link, pasted text isn't there to open again after a reload.
    edit(() => draft.keep());
    pasted.clear();
    pasted.box?.closest('.page')?.scrollTo(0, 0);
  };
  // The question marks are only there to let a fumen wrap.
  const fumen = () => writePages(draft.pages).replaceAll('?', '');
  /** @type {(label: string, make: () => string) => ComponentChildren} */
  const copier = (label, make) => <Button onClick={() => attempt(() => copy(services, make()))}>{t(label)}</Button>;
  const offerDrill = () =>
    go.to('drillFrom', { name: draft.name, fumen: writePages(draft.pages.slice(0, DRILL_PAGES)) });
  const base = linkBase();
  return (
    <Fold name="exchange" title={t('editor.exchange')} isPanel>
      <div class="row">
        {copier('editor.copyFumen', fumen)}
        {base && copier('editor.copyLink', () => `${base}#edit=${fumen()}`)}
        {base &&
          copier(
            'editor.copyPlay',
            () => base + challengeFragment({ options: optionsOfPage(draft.page), caption: draft.page.caption }),
          )}
        {copier('editor.copyEmbed', () => embedCode(fumen(), base))}
        <Button onClick={() => attempt(offerDrill)}>{t('editor.drill')}</Button>
      </div>
      <label for="fumen">{t('editor.paste')}</label>
      <PasteBox pasted={pasted} id="fumen" rows={2} />
      <Problem>{problem}</Problem>
      <div class="row">
        <Button onClick={() => attempt(load)}>{t('editor.load')}</Button>
      </div>
    </Fold>
  );
}
