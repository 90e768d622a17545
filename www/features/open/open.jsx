// Tells what a player has brought, and passes it to whatever opens that.

import { useState } from 'preact/hooks';
import { Game, ghostName } from '#engine';
import { fault, mayPass } from '../../lib/faults/index.js';
import { leavesRoom } from '../../lib/games/index.js';
import { isExport, readFumenText, readPasted } from '../../lib/share/index.js';
import { Button, FileButton, Page, PasteBox, Problem, usePastedText, useServices } from '../../lib/ui/index.js';

/** @import { Options } from '#engine' */
/** @import { Handlers } from '../../lib/contract/index.js' */

/** @param {Options} options Throws if the engine refuses them. */
function isTooHigh(options) {
  const game = new Game(options);
  const hasRoom = leavesRoom(game);
  game.free();
  return !hasRoom;
}

function OpenScreen() {
  const { t, go, report, warn } = useServices();
  const pasted = usePastedText();
  const [problem, setProblem] = useState('');
  /** @type {(what: File | string) => Promise<void>} */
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
        <div class="row">
          <Button primary onClick={() => attempt(pasted.text)}>
            {t('open')}
          </Button>
          <FileButton label={t('open.file')} take={attempt} />
        </div>
        <p class="about">{t('open.drop')}</p>
      </div>
    </Page>
  );
}

/** @type {Handlers<'open' | 'read'>} */
export const actions = {
  open: () => ({ screen: <OpenScreen /> }),

  async read({ go }, what) {
    const [, room] = (typeof what === 'string' && /(?:#|%23)room(?:=|%3D)([\da-z]*)/i.exec(what)) || [];
    if (room !== undefined) return { run: ['online', { room: room.toLowerCase() || 'none' }] };
    if (typeof what === 'string' && /(#|%23)edit(=|%3D)/i.test(what)) return { run: ['editor', what] };
    const file = new Blob([/** @type {BlobPart} */ (what)]);
    if (!file.size) throw fault(what instanceof Blob ? 'empty' : 'notAReplay', 'there is nothing in it');
    if (await isExport(file)) return { run: ['import', file] };
    const found = await readPasted(file);
    if (found instanceof Uint8Array) {
      const isGhost = go.has('race') && ghostName(found) !== undefined;
      return { run: isGhost ? ['race', { replay: found }] : ['watch', { replay: found }] };
    }
    // The end of a lost game leaves no room to play, but its fumen can still be looked at.
    const fumen = go.has('editor') && found.options.board && isTooHigh(found.options) && (await readFumenText(file));
    return fumen ? { run: ['editor', fumen] } : { offer: found };
  },
};
