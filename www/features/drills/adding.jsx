// The form that makes a drill from a fumen.

import { useState } from 'preact/hooks';
import { describeFault } from '../../lib/faults/index.js';
import { script } from '../../lib/loading/index.js';
import { clipped, MAX_NAME, readFumenText } from '../../lib/share/index.js';
import { randomId } from '../../lib/storage/index.js';
import {
  Button,
  Fold,
  Labelled,
  PasteBox,
  Problem,
  Segments,
  TextField,
  useLife,
  usePastedText,
  useServices,
} from '../../lib/ui/index.js';
import { dealDrawing, KINDS, keepDrill } from './own.js';

/** @import { Drawing, DrillKind } from '#bot' */
/** @import { Bot } from '../../lib/bot/index.js' */
/** @import { Actions } from '../../lib/contract/index.js' */

/** The coach looks at no more, so no more are stored. */
const MOST_PAGES = 100;

const fumens = script(() => import('../../lib/fumen/index.js'));

/** @type {(fumen: string) => Promise<{ drawing: Drawing, caption: string }>} */
async function drawingIn(fumen) {
  const { cellsOf, FUMEN_ROWS, readPages } = await fumens();
  const pages = readPages(fumen, MOST_PAGES);
  const boards = pages.map(({ board, piece, kept }) => {
    // A piece that isn't locked is only shown on its way.
    if (!piece || kept?.flags.lock === false) return board;
    const rows = board.split('/').reverse();
    const grid = Array.from({ length: FUMEN_ROWS }, (_, y) => [...(rows[y] || '..........')]);
    for (const [x, y] of cellsOf(piece)) grid[y][x] = piece.type;
    const lines = grid.reverse().map((row) => row.join(''));
    return lines.join('/').replace(/^(\.{10}\/)+/, '');
  });
  const [{ hold, caption }] = pages;
  return { drawing: /** @type {Drawing} */ ({ pages: boards, hold: hold || undefined }), caption };
}

/** @param {{ bot: Bot, given?: Actions['drillFrom'], added: (drill: { id: string, kind: DrillKind }) => void }} props */
export function AddDrill({ bot, given, added }) {
  const { t, tables, settings } = useServices();
  const pasted = usePastedText();
  const [name, setName] = useState(given?.name ?? '');
  const [kind, setKind] = useState(/** @type {DrillKind | 'auto'} */ ('auto'));
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);
  useLife(() => {
    if (given && pasted.box) pasted.box.value = given.fumen;
  }, []);

  async function add() {
    const fumen = await readFumenText(pasted.text);
    if (!fumen) return setProblem(t('own.noFumen'));
    const { drawing, caption } = await drawingIn(fumen);
    const wanted = kind === 'auto' ? drawing : { ...drawing, kind };
    const dealt = await dealDrawing(bot, wanted, settings.values.rotation);
    if (dealt.kind === 'refused') return setProblem(t(`own.${dealt.obstacle}`));
    const id = keepDrill(tables, {
      id: `own:${randomId()}`,
      name: name.trim() || clipped(caption.split('\n')[0], MAX_NAME) || t('editor.untitled'),
      drawing: { ...drawing, kind: dealt.kind },
      picture: dealt.kind === 'opener' ? dealt.picture : dealt.board,
    });
    pasted.clear();
    setName('');
    added({ id, kind: dealt.kind });
  }

  async function submit() {
    if (isBusy) return;
    setProblem('');
    setBusy(true);
    await add().catch((error) => setProblem(t.fault(describeFault(error))));
    setBusy(false);
  }

  return (
    <Fold name="adding" title={t('own.title')} isPanel open={Boolean(given)}>
      <p class="about">{t('own.about')}</p>
      <label for="fumen">{t('editor.paste')}</label>
      <PasteBox pasted={pasted} id="fumen" rows={2} />
      <Labelled label={t('editor.name')}>
        <TextField
          name="drillName"
          maxLength={MAX_NAME}
          enterKeyHint="done"
          data-focus={given && ''}
          value={name}
          typed={setName}
          onEnter={submit}
        />
      </Labelled>
      <Segments
        name="kind"
        title={t('own.kind')}
        values={/** @type {const} */ (['auto', ...KINDS])}
        chosen={kind}
        label={(each) => t(`own.kind.${each}`)}
        choose={setKind}
      />
      <Problem>{problem}</Problem>
      <div class="row">
        <Button aria-disabled={isBusy} onClick={submit}>
          {t('own.add')}
        </Button>
        {isBusy && <progress aria-label={t('loading')} />}
      </div>
    </Fold>
  );
}
