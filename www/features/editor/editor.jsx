// The editor's screen.

import { useRef, useState } from 'preact/hooks';
import { resolve } from '#engine';
import { happenedIn } from '../../core/dom.js';
import { PICTURES } from '../../core/input/pictures.js';
import { Bot } from '../../lib/bot/index.js';
import { solveFromStart, whyUnsolved } from '../../lib/puzzle/index.js';
import {
  Button,
  IconButton,
  Page,
  useLife,
  useRerender,
  useScreenState,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import { BoardEditor } from './board.jsx';
import { DocumentsPanel } from './documents.jsx';
import { Draft } from './draft.js';
import css from './editor.css';
import { ExchangePanel } from './exchange.jsx';
import { PageFields } from './fields.jsx';
import { beginWith, documentOfLink, openLatest, pagesIn, rememberLink } from './opening.js';
import { prepare } from './packing.js';
import { BLANK, following, mirroredPage, solutionPages } from './pages.js';
import { explain, optionsOfPage } from './trying.js';

/** @import { Options } from '#engine' */
/** @import { ComponentChildren } from 'preact' */
/** @import { Handlers } from '../../lib/contract/index.js' */
/** @import { FumenPage } from '../../lib/fumen/index.js' */
/** @import { Tables } from '../../lib/storage/index.js' */

/**
 * @typedef {(change: () => unknown) => void} Edit Makes a change to the draft, and then shows it or says what went
 *   wrong.
 */
/**
 * @typedef {{ problem: string } | { solving: Options } | { solution: FumenPage[] }} Answer What is said under the page.
 */

const TOOL_ICONS = {
  mirror: 'M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z',
  clear: 'M14 3H6v18h12V7zM14 3v4h4',
  add: 'M12 5v14M5 12h14',
  remove: 'M5 12h14',
};

/** @type {WeakMap<Tables, Draft>} A draft outlasts its screen, so that undo still works after a try at the puzzle. */
const drafts = new WeakMap();

/**
 * Asks the coach, and shows how far it is.
 * @param {{ page: FumenPage, options: Options, answer: (answer: Answer) => void }} props
 */
function Solving({ page, options, answer }) {
  const { t } = useServices();
  const [progress, setProgress] = useState(/** @type {number | undefined} */ (undefined));
  useLife(
    async (signal) => {
      try {
        const found = await solveFromStart(Bot.until(signal), options, setProgress);
        if (found.outcome !== 'solved') return answer({ problem: t(whyUnsolved(found)) });
        answer({ solution: solutionPages(page, found.tiles, resolve(options).height - 1) });
      } catch (error) {
        answer({ problem: explain(error, t) });
      }
    },
    [options],
  );
  return <progress aria-label={t('loading')} value={progress} />;
}

/** @param {{ draft: Draft }} props */
function EditorScreen({ draft }) {
  const { services, revision } = useScreenState();
  const { t, go, settings, isTouch } = services;
  const [answer, setAnswer] = useState(/** @type {Answer | undefined} */ (undefined));
  const rerender = useRerender();
  useStyles(css);

  /** @param {() => unknown} work */
  const attempt = (work) => {
    try {
      work();
    } catch (error) {
      setAnswer({ problem: explain(error, t) });
    }
    rerender();
  };
  /** @type {Edit} */
  const edit = (change) =>
    attempt(() => {
      change();
      rememberLink(draft);
      setAnswer(undefined);
    });
  useLife(() => attempt(() => draft.refresh() && edit(() => {})), [revision]);
  // A document that has just been opened is made ready for its first stroke.
  const opened = useRef(draft.pages);
  if (!draft.canUndo) opened.current = draft.pages;
  useLife((signal) => prepare(opened.current, signal).catch(() => {}), [opened.current]);

  const { page, pages, at } = draft;
  /** @param {FumenPage[]} added They go after the present page. */
  const insert = (added) => draft.change(draft.pages.toSpliced(draft.at + 1, 0, ...added), draft.at + 1);
  const remove = () => draft.change(pages.length > 1 ? pages.toSpliced(at, 1) : [BLANK], Math.max(at - 1, 0));
  /**
   * It is never `disabled`, which would drop the focus.
   * @type {(icon: string, label: string, change: () => void, works?: boolean) => ComponentChildren}
   */
  const tool = (icon, label, change, works) => (
    <IconButton
      icon={icon}
      label={t(label)}
      aria-disabled={works === undefined ? undefined : !works}
      onClick={() => edit(change)}
    />
  );
  const play = () =>
    go.start({ options: optionsOfPage(page), caption: page.caption || undefined, brief: { back: 'editor' } });
  const solve = () =>
    setAnswer(
      page.goal
        ? { solving: { rotation: settings.values.rotation, ...optionsOfPage(page) } }
        : { problem: t('editor.noGoal') },
    );
  /** @param {KeyboardEvent} event */
  const undoByKey = (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if ((key !== 'z' && key !== 'y') || happenedIn(event, 'input,textarea')) return;
    event.preventDefault();
    edit(() => (key === 'y' || event.shiftKey ? draft.redo() : draft.undo()));
  };
  return (
    <Page class="editor" title={t('editor')} onKeyDown={undoByKey}>
      <div class="workbench">
        <div class="painting">
          <div class="row">
            {tool('undo', 'command.undo', () => draft.undo(), draft.canUndo)}
            {tool('redo', 'command.redo', () => draft.redo(), draft.canRedo)}
            {tool(TOOL_ICONS.mirror, 'editor.mirror', () => draft.change(pages.map(mirroredPage)))}
            {tool(TOOL_ICONS.clear, 'editor.clear', () => draft.begin(t('editor.untitled')))}
          </div>
          <BoardEditor draft={draft} edit={edit} />
          <p class="about keyed">{t(isTouch() ? 'editor.finger' : 'editor.keys')}</p>
        </div>
        <div class="stack">
          <Button primary onClick={() => attempt(play)}>
            {t('editor.play')}
          </Button>
          <div class="section">
            <div class="row paging">
              {tool(PICTURES.left, 'editor.previous', () => draft.turnTo(draft.at - 1), at > 0)}
              <span class="figure">{t('editor.page', { n: at + 1, all: pages.length })}</span>
              {tool(PICTURES.right, 'editor.next', () => draft.turnTo(draft.at + 1), at + 1 < pages.length)}
              {tool(TOOL_ICONS.add, 'editor.add', () => insert([following(page)]))}
              {tool(TOOL_ICONS.remove, 'editor.remove', remove)}
            </div>
            <PageFields
              page={page}
              change={(changes, field) => edit(() => draft.changePage({ ...draft.page, ...changes }, field))}
              refuse={(problem) => setAnswer({ problem })}
            />
            <Button onClick={() => attempt(solve)}>{t('editor.solve')}</Button>
            <div class="answer" role="status">
              {answer && 'problem' in answer && <p class="problem">{answer.problem}</p>}
              {answer && 'solving' in answer && <Solving page={page} options={answer.solving} answer={setAnswer} />}
              {answer && 'solution' in answer && (
                <>
                  <p class="solvable">{t('editor.solvable', { n: answer.solution.length })}</p>
                  <Button onClick={() => edit(() => insert(answer.solution))}>{t('editor.addSolution')}</Button>
                </>
              )}
            </div>
          </div>
          <DocumentsPanel draft={draft} edit={edit} />
          <ExchangePanel draft={draft} edit={edit} />
        </div>
      </div>
    </Page>
  );
}

/** @type {Handlers<'editor'>} */
export const actions = {
  async editor(services, link) {
    const isFirst = !drafts.has(services.tables);
    const draft = drafts.get(services.tables) ?? new Draft(services.tables);
    const edited = link && isFirst ? documentOfLink(services, link) : undefined;
    if (edited !== undefined) draft.open(edited);
    else if (link) beginWith(services, draft, await pagesIn(link));
    else if (isFirst) openLatest(services, draft);
    draft.link = link ?? draft.link;
    rememberLink(draft);
    drafts.set(services.tables, draft);
    return { screen: <EditorScreen draft={draft} /> };
  },
};
