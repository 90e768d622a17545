// Joining somebody else's room or arena by its short code.

import { useState } from 'preact/hooks';
import { roomIn } from '../../lib/share/index.js';
import { Button, Page, Problem, Section, useServices, useStyles } from '../../lib/ui/index.js';
import css from './online.css';

/** @param {{ typed?: string, primary: boolean }} props */
export function CodeField({ typed = '', primary }) {
  const { t, go } = useServices();
  const [isWrong, setWrong] = useState(false);
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const join = (event) => {
    event.preventDefault();
    const room = roomIn(`${new FormData(event.currentTarget).get('code')}`);
    setWrong(!room);
    if (room) go.to('online', room);
  };
  return (
    <form class="joining" onSubmit={join}>
      <label for="code">{t('room.theCode')}</label>
      <input
        id="code"
        name="code"
        data-focus=""
        defaultValue={typed}
        placeholder="····-····"
        autoComplete="off"
        autoCapitalize="characters"
        spellcheck={false}
        enterKeyHint="go"
      />
      <Button type="submit" primary={primary}>
        {t('room.join')}
      </Button>
      {isWrong && <Problem>{t('room.badCode')}</Problem>}
    </form>
  );
}

export function JoiningScreen() {
  const { t } = useServices();
  useStyles(css);
  return (
    <Page class="joining-page" title={t('join')} hasOwnFocus>
      <Section>
        <CodeField primary />
      </Section>
    </Page>
  );
}
