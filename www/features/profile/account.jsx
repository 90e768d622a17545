// What a player can do about themselves: their name, their other devices, and their data.

import { useState } from 'preact/hooks';
import { NameForm, useCompetition, useDoing } from '../../lib/competition-ui/index.js';
import { copy, saveFile } from '../../lib/share/index.js';
import { Button, Fold, Problem, Section, SureButton, Switch, useServices } from '../../lib/ui/index.js';

/** @import { AccessCode, CodeKind, OwnAccount } from '#engine' */

/**
 * One box and its button.
 * @param {{ name: string, label: string, action: string, value?: string, entered: (text: string) => Promise<unknown> }} props
 */
function LineForm({ name, label, action, value, entered }) {
  const doing = useDoing();
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const submit = (event) => {
    event.preventDefault();
    const text = `${new FormData(event.currentTarget).get(name)}`;
    doing.run(() => entered(text));
  };
  return (
    <form class="line-form" onSubmit={submit}>
      <label class="label" for={name}>
        {label}
      </label>
      <input
        id={name}
        name={name}
        key={value}
        defaultValue={value}
        required
        maxLength={80}
        autoComplete="off"
        spellcheck={false}
      />
      <Button type="submit">{action}</Button>
      {doing.problem && <Problem>{doing.problem}</Problem>}
    </form>
  );
}

function CodeForm() {
  const { t } = useServices();
  const competition = useCompetition();
  return (
    <LineForm
      name="code"
      label={t('account.code')}
      action={t('account.useCode')}
      entered={(code) => competition.redeem(code)}
    />
  );
}

export function NoAccount() {
  const { t } = useServices();
  return (
    <>
      <Section title={t('account.new')}>
        <NameForm action={t('account.make')} about={t('account.none')} />
      </Section>
      <Section title={t('account.elsewhere')}>
        <p class="about">{t('account.elsewhere.how')}</p>
        <CodeForm />
      </Section>
    </>
  );
}

/** @param {{ own: OwnAccount, changed: () => void }} props */
function Devices({ own, changed }) {
  const services = useServices();
  const { t } = services;
  const [competition, doing] = [useCompetition(), useDoing()];
  const [shown, setShown] = useState(/** @type {{ kind: CodeKind, code: string } | undefined} */ (undefined));
  /** @param {CodeKind} kind */
  const make = (kind) =>
    doing.run(async () => {
      /** @type {AccessCode} */
      const { code } = await competition.call('me/codes', { method: 'POST', body: { kind } });
      setShown({ kind, code });
      changed();
    });
  return (
    <Section title={t('account.devices')}>
      <p class="about">{t(own.hasRecoveryCode ? 'account.hasRecovery' : 'account.noRecovery')}</p>
      <div class="row">
        <Button name="link" onClick={() => make('link')}>
          {t('account.link')}
        </Button>
        {own.hasRecoveryCode ? (
          <SureButton name="recovery" label={t('account.newRecovery')} act={() => make('recovery')} />
        ) : (
          <Button name="recovery" onClick={() => make('recovery')}>
            {t('account.recovery')}
          </Button>
        )}
      </div>
      {doing.problem && <Problem>{doing.problem}</Problem>}
      {shown && (
        <div class="access" role="status">
          <p class="access-code">{shown.code}</p>
          <p class="about">{t(`account.${shown.kind}.how`)}</p>
          <Button onClick={() => copy(services, shown.code)}>{t('room.copy')}</Button>
        </div>
      )}
      <Fold name="switch" title={t('account.switch')}>
        <p class="about">{t('account.switch.how')}</p>
        <CodeForm />
      </Fold>
    </Section>
  );
}

/** @param {{ own: OwnAccount, changed: () => void }} props */
export function OwnSettings({ own, changed }) {
  const { t, go } = useServices();
  const [competition, doing] = [useCompetition(), useDoing()];
  const { items } = competition;
  /** @param {string} name */
  const rename = async (name) => competition.learn(await competition.call('me', { method: 'PATCH', body: { name } }));
  /** @param {boolean} isOn */
  const setPosting = (isOn) => {
    items.set('postsAutomatically', isOn);
    if (isOn) items.set('keepsStock', true);
    competition.changed();
  };
  const download = () =>
    doing.run(async () => saveFile('fourfall-player.json', await competition.download('me/export')));
  const remove = () => doing.run(() => competition.call('me', { method: 'DELETE' }).then(() => competition.forget()));
  return (
    <>
      <Section>
        <LineForm
          name="name"
          label={t('player.name')}
          action={t('account.rename')}
          value={own.player.name}
          entered={rename}
        />
        <label class="switched" for="posts">
          {t('account.posts')}
          <Switch id="posts" isOn={Boolean(items.get('postsAutomatically'))} turn={setPosting} />
        </label>
      </Section>
      {own.avoided.length > 0 && (
        <Section title={t('account.avoided')}>
          <div class="row">
            {own.avoided.map(({ id, name }) => (
              <Button onClick={() => go.run('profile', id)}>
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        </Section>
      )}
      <Devices own={own} changed={changed} />
      <Section title={t('account.data')}>
        <p class="about">{t('account.data.how')}</p>
        <div class="row">
          <Button onClick={download}>{t('account.download')}</Button>
          <SureButton name="signOut" label={t('account.signOut')} act={() => competition.forget()} />
          <SureButton name="delete" label={t('account.delete')} act={remove} />
        </div>
        {doing.problem && <Problem>{doing.problem}</Problem>}
      </Section>
    </>
  );
}
