// What is shown while there is no connection to the room, and what can be done about it.

import { Button, Problem, useServices } from '../../lib/ui/index.js';
import { CodeField } from './joining.jsx';

/** @import { Connection } from './connection.js' */

/** A connection that has closed for one of these reasons is worth another try. Otherwise, a new room is offered. */
export const PASSING = [
  'lost',
  'unreachable',
  'moved',
  'roomFull',
  'roomLocked',
  'serverFull',
  'tooManyPeople',
  'tooManyTries',
];
/** A player who has come up against one of these may have a code to type. */
const BEFORE_A_CODE = ['noCode', 'noRoom', 'tooManyRooms'];

/** @param {{ connection: Connection }} props */
export function ConnectionNews({ connection }) {
  const { t, go } = useServices();
  const { state, why = '', ticket } = connection;
  const isMistyped = why === 'noCode';
  const remedy = PASSING.includes(why) ? (
    <Button primary onClick={() => connection.connect()}>
      {t('retry')}
    </Button>
  ) : (
    <Button primary={!isMistyped} onClick={() => (ticket.isArena ? go.to('arena') : go.to('online', { fresh: true }))}>
      {t(ticket.isArena ? 'arena.new' : 'room.new')}
    </Button>
  );
  const remedies =
    why === 'version' || ticket.isStream
      ? []
      : [BEFORE_A_CODE.includes(why) && <CodeField typed={isMistyped ? ticket.id : ''} primary={isMistyped} />, remedy];
  return (
    <div class="section news">
      {state === 'closed'
        ? [<Problem>{t(`fault.${why}`)}</Problem>, ...remedies]
        : [<p>{t(`room.${state}`)}</p>, <progress aria-label={t('loading')} />]}
    </div>
  );
}
