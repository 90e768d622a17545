// The boards of the standard modes.

import { useMemo, useState } from 'preact/hooks';
import { modes } from '#catalog';
import { boardChoices } from '../../lib/competition/index.js';
import { BoardList, ProfileButton, useCompetition } from '../../lib/competition-ui/index.js';
import { modeLabel, optionsOf, setupOfVariant } from '../../lib/games/index.js';
import { Button, Page, Section, Segments, Select, useScreenState, useServices, useStyles } from '../../lib/ui/index.js';
import css from './boards.css';

/** @import { Options } from '#engine' */

const VIEWS = /** @type {const} */ (['all', 'week', 'around']);

/**
 * The usual boards, after the one that was asked for if that is another.
 * @type {(first: string | undefined, remembered: Record<string, unknown>) => { board: string, options: Options }[]}
 */
function choicesWith(first, remembered) {
  const usual = boardChoices(remembered);
  const asked = first && !usual.some(({ board }) => board === first) && setupOfVariant(first)?.options;
  return asked
    ? [{ board: first, options: { mode: asked.mode, level: asked.level, lines: asked.lines } }, ...usual]
    : usual;
}

/** @param {{ first?: string }} props Without one, it opens on the mode that was last played. */
export function BoardsScreen({ first }) {
  const { t, go, settings } = useServices();
  const { outbox, items } = useCompetition();
  useStyles(css);
  const { revision } = useScreenState();
  const choices = useMemo(() => choicesWith(first, settings.values), [revision]);
  const [index, setIndex] = useState(() => {
    const last = optionsOf(settings.values.mode, settings.values);
    const isWanted = (/** @type {(typeof choices)[0]} */ { board, options }) =>
      first ? board === first : options.mode === last.mode && options.lines === last.lines;
    return Math.max(choices.findIndex(isWanted), 0);
  });
  const [wanted, setView] = useState(/** @type {(typeof VIEWS)[number]} */ ('all'));
  const { board, options } = choices[index];
  const [setup, { dated }] = [setupOfVariant(board), modes[options.mode ?? 'marathon']];
  const views = VIEWS.filter((view) => !(dated && view === 'week'));
  const view = views.includes(wanted) ? wanted : 'all';
  return (
    <Page class="boards" title={t('boards')} beside={<ProfileButton />}>
      <Section>
        <div class="choosing">
          {go.hasMenu() ? (
            <Select
              name="board"
              aria-label={t('rule.mode')}
              values={[...choices.keys()]}
              chosen={index}
              label={(at) => modeLabel(choices[at].options, t)}
              choose={setIndex}
            />
          ) : (
            <h3>{modeLabel(options, t)}</h3>
          )}
          <Button primary onClick={() => go.start({ options })}>
            {t('play')}
          </Button>
        </div>
        {!items.get('postsAutomatically') && <p class="about">{t('board.how')}</p>}
        <Segments
          name="view"
          title={t('board.view')}
          values={views}
          chosen={view}
          label={(each) => t(`board.${dated && each === 'all' ? 'day' : each}`)}
          choose={setView}
        />
        {outbox.size > 0 && <p class="about">{t('post.waiting', { n: outbox.size })}</p>}
        {setup && <BoardList board={board} setup={setup} week={view === 'week'} around={view === 'around'} />}
      </Section>
    </Page>
  );
}
