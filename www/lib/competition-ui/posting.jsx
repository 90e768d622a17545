// On a result: the button that posts it, and then its place or why it waits.

import { useMemo, useState } from 'preact/hooks';
import { attemptOf } from '../competition/index.js';
import { listed } from '../games/index.js';
import { Button, useEvents, useLife, useRerender, useServices, useStyles } from '../ui/index.js';
import { NameForm } from './naming.jsx';
import css from './posting.css';
import { placeLabel } from './words.js';

/** @import { Translate } from '../../core/types.js' */
/** @import { Ending } from '../contract/index.js' */
/** @import { Attempt } from '../competition/index.js' */

/** @type {(attempt: Attempt, t: Translate) => string} What there is to say of a result that has no place yet. */
function newsOf(attempt, t) {
  const { post, contest, competition } = attempt;
  if (attempt.practice) return t(`post.${attempt.practice}`);
  if (post?.refusal) return t.fault(post.refusal);
  if (!attempt.hasResult) return contest ? triesLeft(attempt, t) : '';
  if (!attempt.isDealt) return contest || competition.items.get('keepsStock') ? t('post.undealt') : '';
  if (!post?.result.replay) return '';
  return t(!post.delay ? 'post.sending' : post.delay.code === 'api.tooEarly' ? 'post.soon' : 'post.waits');
}

/** @type {(attempt: Attempt, t: Translate) => string} */
function triesLeft({ contest }, t) {
  const { used = 0, most = 0 } = contest?.tries ?? {};
  return most ? t('contest.triesLeft', { n: Math.max(most - used, 0) }) : '';
}

/** @param {{ attempt: Attempt }} props */
function PostingOf({ attempt }) {
  const { t, go } = useServices();
  const { competition, contest, board, post } = attempt;
  const [isNaming, setNaming] = useState(false);
  const rerender = useRerender();
  useStyles(css);
  useEvents(competition, 'change');
  useLife(
    (signal) => {
      if (post) post.isShown = true;
      signal.addEventListener('abort', () => post && Object.assign(post, { isShown: false }));
    },
    [post],
  );
  const submit = () => {
    if (!contest)
      for (const item of /** @type {const} */ (['postsAutomatically', 'keepsStock'])) competition.items.set(item, true);
    // A result that waited for a name becomes the new player's.
    if (post) competition.outbox.add(post);
    else attempt.submit();
    setNaming(false);
    rerender();
  };
  const canPost = !contest && !post && attempt.hasResult && attempt.isDealt;
  if (isNaming || (post?.delay && !competition.isNamed)) {
    const about = t(contest ? 'contest.seen' : 'post.seen');
    return <NameForm action={t('post')} about={about} takesFocus={isNaming} named={submit} />;
  }
  const open = () => (contest ? go.back() : go.run('boards', board));
  const place = post?.place && (contest?.task ? t('post.handedIn') : placeLabel(post.place, t));
  return (
    <>
      <p role="status" class={place ? 'place' : 'about'}>
        {place || newsOf(attempt, t)}
        {place && contest?.tries.most && !contest.task ? (
          <span class="about">{listed(' ', triesLeft(attempt, t))}</span>
        ) : (
          ''
        )}
      </p>
      {canPost && (
        <Button class="chosen" name="post" onClick={() => (competition.isNamed ? submit() : setNaming(true))}>
          {t('post.offer')}
        </Button>
      )}
      {!contest?.task && (
        <Button name="board" onClick={open}>
          {t(contest ? 'contest.standings' : 'board.see')}
        </Button>
      )}
    </>
  );
}

/** @param {{ ending: Ending }} props It shows nothing without a server, or for a game that has no board. */
export function Posting({ ending }) {
  const services = useServices();
  const attempt = useMemo(() => {
    const found = services.go.has('boards') ? attemptOf(services, ending.setup) : undefined;
    found?.end(ending);
    return found;
  }, [ending]);
  return attempt && (attempt.hasResult || attempt.contest) ? (
    <div class="posting">
      <PostingOf attempt={attempt} />
    </div>
  ) : null;
}
