// The question that comes before leaving a room.

import { useRef } from 'preact/hooks';
import { Button, useLife, useServices } from '../../lib/ui/index.js';

/** @param {{ question: string, leave: () => void, stay: () => void }} props */
export function LeavingQuestion({ question, leave, stay }) {
  const { t } = useServices();
  const stayButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLife(() => stayButton.current?.focus(), []);
  return (
    <div class="section question" role="alertdialog" aria-label={question}>
      <strong>{question}</strong>
      <Button onClick={leave}>{t('leave')}</Button>
      <Button ref={stayButton} onClick={stay}>
        {t('room.stay')}
      </Button>
    </div>
  );
}
