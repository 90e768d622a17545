// What the features suggest that this player does next.

import { Blocks, Button, classes, Icon, useServices, useStored } from '../../lib/ui/index.js';

/** @import { Suggestion, SuggestionPlace } from '../../lib/contract/index.js' */
/** @import { Features } from '../features.js' */

const TICK = 'M5 13l5 5 9-11';

/** @type {(features: Features, place: SuggestionPlace) => Suggestion[] | undefined} */
export function useSuggestions(features, place) {
  const { t } = useServices();
  return useStored(() => features.suggestions(place), [t.language]);
}

/** @param {Suggestion} props */
export const SuggestionRow = ({ name, icon, title, line, isDone, run }) => (
  <li>
    <Button class={classes('suggested', isDone && 'done')} name={name} onClick={run}>
      <span class="picture">{isDone ? <Icon name={TICK} /> : <Blocks codes={icon} />}</span>
      <strong>
        <bdi>{title}</bdi>
      </strong>{' '}
      <span class="about">{line}</span>
    </Button>
  </li>
);
