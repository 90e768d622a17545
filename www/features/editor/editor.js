// The editor's screen.

import { resolve } from '#engine';
import { Bot } from '../../app/bot/client.js';
import { describeFault } from '../../app/fault.js';
import { modeFor } from '../../app/modes.js';
import { whyUnsolved } from '../../app/puzzle/goal.js';
import { solveFromStart } from '../../app/puzzle/solving.js';
import { floorOf, wellFor } from '../../app/puzzle/well.js';
import { positionOf } from '../../app/share/fumen.js';
import { page as sheet } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h, iconButton, setAttributes, setText } from '../../core/dom.js';
import { PICTURES } from '../../core/input/pictures.js';
import { beginWith, documentOfLink, documentsPanel, openLatest, rememberLink } from './documents.js';
import { Draft } from './draft.js';
import { Easel } from './easel.js';
import { exchange, pagesIn } from './exchange.js';
import { pageFields } from './fields.js';
import { prepare } from './packing.js';
import { BLANK, following, mirroredPage, solutionPages } from './pages.js';

/** @import { Page } from '../../app/share/fumen.js' */
/** @import { Tables } from '../../app/storage/tables.js' */
/** @import { Given, Request, Screen } from '../../app/types.js' */
/** @import { Options } from '../../types/engine.js' */
/** @typedef {Given<typeof needs>} Parts */

export { default as css } from './editor.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'go',
  'tables',
  'settings',
  'notify',
  'append',
  'linkBase',
  'isTouch',
]);

const ICONS = {
  mirror: 'M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z',
  clear: 'M14 3H6v18h12V7zM14 3v4h4',
  add: 'M12 5v14M5 12h14',
  remove: 'M5 12h14',
};

/** @type {WeakMap<Tables, Draft>} So that undo outlasts a try at the puzzle. */
const drafts = new WeakMap();

/** @type {(page: Page) => Options} Throws, with the cause, if it can't be played. */
function gameOf(page) {
  const position = positionOf(page);
  const rules = position.goal ? wellFor(`${position.board}`.split('/').length) : undefined;
  const options = { mode: modeFor(position), ...position, rules };
  resolve(options);
  return options;
}

/** @type {(given: Parts, draft: Draft, signal: AbortSignal) => Screen} */
function editorScreen(given, draft, signal) {
  const { t, go, settings, isTouch } = given;
  const answer = h('div.answer', { role: 'status' });
  const place = h('span.figure');
  /** Ends when the page that is being solved changes. */
  let solving = new AbortController();
  signal.addEventListener('abort', () => solving.abort());

  /** @param {unknown} error */
  function explain(error) {
    const fault = describeFault(error);
    const said = t.fault(fault);
    if (said === fault.message || t.language === 'en')
      return fault.message.replace(/^./, (letter) => letter.toUpperCase());
    return `${said} (${fault.message})`;
  }
  /** @param {string} problem */
  const refuse = (problem) => answer.replaceChildren(h('p.problem', {}, problem));
  /** @type {(work: () => unknown) => () => Promise<void>} */
  const attempt = (work) => async () => {
    try {
      await work();
    } catch (error) {
      documents.show();
      refuse(explain(error));
    }
  };
  /** @param {() => void} change */
  const edit = (change) =>
    attempt(() => {
      change();
      show();
    });
  /** @type {(picture: string, label: string, change: () => void) => HTMLElement} */
  const tool = (picture, label, change) => iconButton(picture, t(label), edit(change));
  /** @param {Page[]} pages They go after the present one. */
  const insert = (...pages) => draft.change(draft.pages.toSpliced(draft.at + 1, 0, ...pages), draft.at + 1);

  const easel = new Easel(t, draft, show, isTouch());
  const fields = pageFields(
    t,
    (changes, source) => edit(() => draft.changePage({ ...draft.page, ...changes }, source))(),
    refuse,
  );
  const documents = documentsPanel(given, draft, edit);
  const undo = tool('undo', 'command.undo', () => draft.undo());
  const redo = tool('redo', 'command.redo', () => draft.redo());
  const earlier = tool(PICTURES.left, 'editor.previous', () => draft.turnTo(draft.at - 1));
  const later = tool(PICTURES.right, 'editor.next', () => draft.turnTo(draft.at + 1));
  const remove = () =>
    draft.change(draft.pages.length > 1 ? draft.pages.toSpliced(draft.at, 1) : [BLANK], Math.max(draft.at - 1, 0));
  const tools = [
    undo,
    redo,
    tool(ICONS.mirror, 'editor.mirror', () => draft.change(draft.pages.map(mirroredPage))),
    tool(ICONS.clear, 'editor.clear', () => draft.begin(t('editor.untitled'))),
  ];
  const paging = [
    earlier,
    place,
    later,
    tool(ICONS.add, 'editor.add', () => insert(following(draft.page))),
    tool(ICONS.remove, 'editor.remove', remove),
  ];

  /** @type {Page | undefined} The last page of the document that has been prepared for packing. */
  let prepared;

  function show() {
    if (!draft.canUndo && prepared !== draft.pages.at(-1)) prepare(draft.pages, signal).catch(() => {});
    prepared = draft.pages.at(-1);
    rememberLink(draft);
    documents.show();
    solving.abort();
    answer.replaceChildren();
    easel.show();
    fields.show(draft.page);
    setText(place, t('editor.page', { n: draft.at + 1, all: draft.pages.length }));
    const works = [draft.canUndo, draft.canRedo, draft.at > 0, draft.at + 1 < draft.pages.length];
    // Not `disabled`, which would drop the focus.
    for (const [at, node] of [undo, redo, earlier, later].entries())
      setAttributes(node, { 'aria-disabled': `${!works[at]}` });
  }

  async function solve() {
    const { page } = draft;
    if (!page.goal) return refuse(t('editor.noGoal'));
    solving.abort();
    solving = new AbortController();
    const bar = h('progress', { 'aria-label': t('loading') });
    answer.replaceChildren(bar);
    const options = { rotation: settings.values.rotation, ...gameOf(page) };
    const found = await solveFromStart(Bot.until(solving.signal), options, (share) =>
      bar.setAttribute('value', `${share}`),
    );
    solving.abort();
    const { tiles } = found;
    if (!tiles) return refuse(t(whyUnsolved(found)));
    const floor = floorOf(resolve(options).rules);
    const add = button(
      t('editor.addSolution'),
      edit(() => insert(...solutionPages(page, tiles, floor))),
    );
    answer.replaceChildren(h('p.solvable', {}, t('editor.solvable', { n: tiles.length })), add);
  }

  const brief = { back: 'editor', isMadeUp: true };
  const ways = [
    button(
      t('editor.play'),
      attempt(() => go.start({ options: gameOf(draft.page), caption: draft.page.caption || undefined, brief })),
      '.primary',
    ),
    button(t('editor.solve'), attempt(solve)),
  ];
  const screen = sheet(
    t,
    t('editor'),
    go.back,
    h(
      'div.workbench',
      {},
      h(
        'div.painting',
        {},
        h('div.row', {}, ...tools),
        easel.board,
        easel.palette,
        h('p.about.keyed', {}, t(isTouch() ? 'editor.finger' : 'editor.keys')),
      ),
      h(
        'div.stack',
        {},
        h('div.section', {}, h('div.row.paging', {}, ...paging), fields.node, h('div.row.ways', {}, ...ways), answer),
        documents.node,
        exchange(given, draft, { changed: show, position: () => gameOf(draft.page), explain }),
      ),
    ),
  );
  screen.node.classList.add('editor');
  screen.node.onkeydown = (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if ((key !== 'z' && key !== 'y') || Object(event.target).matches('input,textarea')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo).click();
  };
  show();
  return { ...screen, refresh: attempt(() => (draft.refresh() ? show() : documents.show())) };
}

export const actions = {
  /** @type {(given: Parts, link?: string) => Promise<Request>} With a fumen to open, as a document of its own. */
  async editor(given, link) {
    const isFirst = !drafts.has(given.tables);
    const draft = drafts.get(given.tables) ?? new Draft(given.tables);
    const edited = link && isFirst ? documentOfLink(given, link) : undefined;
    if (edited !== undefined) draft.open(edited);
    else if (link) beginWith(given, draft, await pagesIn(link));
    else if (isFirst) openLatest(given, draft);
    else draft.refresh();
    draft.link = link ?? draft.link;
    drafts.set(given.tables, draft);
    return { screen: (signal) => editorScreen(given, draft, signal) };
  },
};
