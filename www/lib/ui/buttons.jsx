// Buttons. Hosts style them by their parts.

import { useRef, useState } from 'preact/hooks';
import { ICONS } from '../../core/dom.js';
import { useServices } from './context.js';
import { classes } from './hooks.js';

/** @import { ComponentChildren, ComponentProps } from 'preact' */
/** @import { Place, Places } from '../contract/index.js' */

/** @typedef {Omit<ComponentProps<'button'>, 'class'> & { class?: string, primary?: boolean }} ButtonProps */

/** @param {ButtonProps} props Enter presses a screen's `primary` button when no other has the focus. */
export function Button({ primary, class: more, ...props }) {
  const look = classes(primary && 'primary', more) || undefined;
  return <button type="button" class={look} part={primary ? 'button primary' : 'button'} {...props} />;
}

/** @param {{ name: string }} props The name of one of the core's icons, or a path on a 24 by 24 grid. */
export const Icon = ({ name }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name] ?? name} />
  </svg>
);

/** @param {ButtonProps & { icon: string, label: string, before?: ComponentChildren }} props */
export const IconButton = ({ icon, label, before, children, ...props }) => (
  <Button class="tool" aria-label={label} title={label} {...props}>
    {before}
    <Icon name={icon} />
    {children}
  </Button>
);

/** @param {ButtonProps} props The arrow at the head of a page. */
export function BackButton(props) {
  const { t } = useServices();
  return <IconButton icon="M19 12H5M11 6l-6 6 6 6" label={t('back')} {...props} />;
}

/**
 * With a refusal it says why it can't be used, and can still be focused.
 * @param {ButtonProps & { refusal?: string | false }} props
 */
export function RefusableButton({ refusal, onClick, children, ...props }) {
  return (
    <Button {...props} aria-disabled={refusal ? 'true' : undefined} onClick={refusal ? undefined : onClick}>
      {children}
      {refusal && (
        <>
          {' '}
          <span class="about">{refusal}</span>
        </>
      )}
    </Button>
  );
}

/**
 * For what can't be undone: the first press asks, and the second acts.
 * @param {{ label: string, name?: string, act: () => unknown }} props
 */
export function SureButton({ label, name, act }) {
  const { t } = useServices();
  const [isAsking, setAsking] = useState(false);
  const press = () => {
    setAsking(!isAsking);
    if (isAsking) act();
  };
  // The shell knows this class, and lets no double click through.
  return (
    <Button class={classes(isAsking && 'sure')} name={name} onClick={press}>
      {isAsking ? t('sure') : label}
    </Button>
  );
}

/**
 * A button that asks for a file, for several, or for all those of a folder.
 * @param {{ label: string, take: (...files: File[]) => void, multiple?: boolean, isFolder?: boolean }} props
 */
export function FileButton({ label, take, multiple, isFolder }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const chosen = ({ currentTarget }) => {
    if (currentTarget.files?.length) take(...currentTarget.files);
    currentTarget.value = '';
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input ref={input} type="file" hidden multiple={multiple} {...{ webkitdirectory: isFolder }} onChange={chosen} />
    </>
  );
}

/** @param {ButtonProps} props */
export function HomeButton(props) {
  const { t, go } = useServices();
  return (
    <Button {...props} onClick={go.home}>
      {t(go.hasMenu() ? 'menu' : 'leave')}
    </Button>
  );
}

/**
 * The buttons that features have in a place.
 * @template {Place} At
 * @param {{ at: At, subject: Places[At], class?: string, except?: string }} props `except` names one to leave out.
 */
export function ActionButtons({ at, subject, class: look, except }) {
  const { t, go, offers } = useServices();
  const buttons = offers(at, subject)
    .filter(({ name, when }) => name !== except && (!subject || !when || when(subject, go.hasMenu())))
    .map(({ name, label = name, usesBot, run }) => (
      <RefusableButton
        key={name}
        class={look}
        refusal={usesBot && subject?.setup.beyondBot && t('botRules')}
        onClick={run}
      >
        {t(label)}
      </RefusableButton>
    ));
  return <>{buttons}</>;
}
