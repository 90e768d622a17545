// A box for pasted text. A browser takes seconds to lay out megabytes, so a long paste is kept beside the box,
// and a short note stands for it there.

import { useMemo } from 'preact/hooks';
import { useServices } from './context.js';

/** @import { ComponentProps } from 'preact' */
/** @import { Translate } from '../../core/types.js' */

const MOST_SHOWN = 50_000;

class PastedText {
  /** @type {HTMLTextAreaElement | null} */
  box = null;
  /** @type {Map<string, string>} Each long paste, by its note. */
  #pastes = new Map();

  /** All that has been typed and pasted. */
  get text() {
    return [...this.#pastes].reduceRight((all, [note, long]) => all.replace(note, () => long), this.box?.value ?? '');
  }

  clear() {
    if (this.box) this.box.value = '';
  }

  /** @type {(event: Event, text: string | null | undefined, t: Translate) => void} */
  keepBeside(event, text, t) {
    const [{ box }, pastes] = [this, this.#pastes];
    if (!box || !text || text.length <= MOST_SHOWN) return;
    event.preventDefault();
    const rest = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
    for (const old of pastes.keys()) if (!rest.includes(old)) pastes.delete(old);
    const note = `${t('pasted.long', { n: t.number(text.length) })}${pastes.size ? `(${pastes.size + 1})` : ''}\n`;
    pastes.set(note.trimEnd(), text);
    box.setRangeText(note, box.selectionStart, box.selectionEnd, 'end');
  }
}

export const usePastedText = () => useMemo(() => new PastedText(), []);

/** @param {{ pasted: PastedText } & ComponentProps<'textarea'>} props */
export function PasteBox({ pasted, ...props }) {
  const { t } = useServices();
  return (
    <textarea
      spellcheck={false}
      autocapitalize="off"
      {...props}
      ref={(box) => void Object.assign(pasted, { box })}
      onPaste={(event) => pasted.keepBeside(event, event.clipboardData?.getData('text'), t)}
      // Text that is dropped comes this way.
      onBeforeInput={(event) => pasted.keepBeside(event, event.data, t)}
    />
  );
}
