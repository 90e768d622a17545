// The boxes in which players type their names.

import { cleanName } from '#engine';
import { nickname, rememberNickname } from '../round/index.js';
import { Labelled, TextField, useServices } from '../ui/index.js';

/**
 * @param {{ label: string, value: string, name?: string, placeholder?: string, changed: (name: string) => void, onEnter?: () => void }} props
 *   `changed` is called at each letter, with the name as others will see it.
 */
export function NameField({ label, changed, ...props }) {
  return (
    <Labelled label={label}>
      <TextField
        {...props}
        maxLength={40}
        spellcheck={false}
        enterKeyHint="done"
        typed={(text) => changed(cleanName(text))}
      />
    </Labelled>
  );
}

/**
 * The player's own name, which is remembered.
 * @param {{ changed?: (name: string) => void, onEnter?: () => void }} props
 */
export function NicknameField({ changed, onEnter }) {
  const services = useServices();
  /** @param {string} name */
  const remember = (name) => {
    rememberNickname(services, name);
    changed?.(name);
  };
  return (
    <NameField
      label={services.t('round.name')}
      name="nickname"
      value={nickname(services)}
      changed={remember}
      onEnter={onEnter}
    />
  );
}
