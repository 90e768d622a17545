// What only a contest's organiser sees: its link and its tag, its file, and the ways to change it.

import { useCompetition, useDoing } from '../../lib/competition-ui/index.js';
import { copy, isLocalLink, saveFile } from '../../lib/share/index.js';
import { Button, Fold, Labelled, Problem, Section, SureButton, TextField, useServices } from '../../lib/ui/index.js';
import { DateField } from './date-field.jsx';
import { remember } from './playing.js';

/** @import { Contest, ContestChange } from '#engine' */

/** @param {{ name: string, label: string, text: string }} props */
function Copied({ name, label, text }) {
  const services = useServices();
  return (
    <div class="copied">
      <label for={name}>{label}</label>
      <input id={name} name={name} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      <Button name={`copy ${name}`} class="chosen" onClick={() => copy(services, text)}>
        {services.t('room.copy')}
      </Button>
    </div>
  );
}

/** @param {{ contest: Contest }} props */
export function Invitation({ contest: { id } }) {
  const { t, linkBase } = useServices();
  const link = `${linkBase() ?? ''}#contest=${id}`;
  return (
    <Section>
      <Copied name="link" label={t(linkBase() ? 'contest.link' : 'room.inviteByCode')} text={link} />
      {isLocalLink(link) && <p class="about">{t('room.local')}</p>}
    </Section>
  );
}

/** @param {{ contest: Contest, changed: () => void }} props */
export function Organising({ contest: { id, plan, state, isForAnySite }, changed }) {
  const { t, go } = useServices();
  const [competition, doing] = [useCompetition(), useDoing()];
  const path = `contests/${id}`;
  /** @param {Partial<ContestChange>} body */
  const change = (body) => doing.run(() => competition.call(path, { method: 'PATCH', body }).then(changed));
  const download = () =>
    doing.run(async () => saveFile(`${plan.name}.csv`, await competition.download(`${path}/table.csv`)));
  const remove = () =>
    doing.run(async () => {
      await competition.call(path, { method: 'DELETE' });
      remember(competition, id);
      if (go.hasMenu()) go.to('contests');
      else changed();
    });
  return (
    <Fold name="organising" title={t('contest.organising')} isPanel>
      <div class="fields">
        <Labelled label={t('contest.name')}>
          <TextField name="name" value={plan.name} maxLength={60} entered={(name) => change({ name })} />
        </Labelled>
        <DateField
          name="ends"
          label={t('contest.end')}
          value={plan.ends}
          left={(ends) => ends > Date.now() && change({ ends })}
        />
      </div>
      <div class="row">
        <Button name="csv" onClick={download}>
          {t('club.csv')}
        </Button>
        {state === 'open' && <SureButton name="end" label={t('contest.endNow')} act={() => change({ ends: 0 })} />}
        <SureButton name="delete" label={t('contest.delete')} act={remove} />
      </div>
      {doing.problem && <Problem>{doing.problem}</Problem>}
      <Copied
        name="tag"
        label={t('contest.tag')}
        text={`<fourfall-game server="${competition.items.address}" contest="${id}"></fourfall-game>`}
      />
      <p class="about">{t(isForAnySite ? 'contest.tag.how' : 'contest.tag.allowed')}</p>
    </Fold>
  );
}
