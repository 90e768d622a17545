// One element's language, and the loading of its strings. The English that the first screen needs is built in.

import featureFiles from '#locales/lazy/features';
import startFiles from '#locales/lazy/start';
import english from '../../locales/en/start.json';
import { refusedOption } from '../faults/index.js';
import { script } from '../loading/index.js';
import { FIRST_LANGUAGE, filledIn } from './filling.js';

/** @import { Translate } from '../../core/types.js' */
/** @import { Fault } from '../faults/index.js' */
/** @import { Phrase, Strings, Values } from './filling.js' */

/** @type {Record<string, Strings>} What has been loaded so far, by language. */
const loaded = { [FIRST_LANGUAGE]: { ...english } };

/** @type {(files: typeof startFiles) => Record<string, () => Promise<unknown>>} */
const loadersOf = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([language, load]) => [
      language,
      script(async () => {
        const { default: strings } = await load();
        loaded[language] = Object.assign(loaded[language] ?? {}, strings);
      }),
    ]),
  );

const [loadStart, loadFeatures] = [startFiles, featureFiles].map(loadersOf);

export class Translator {
  #wantsFeatures = false;
  /** @type {Record<string, Intl.NumberFormat>} */
  #formats = {};

  /** @type {Translate} It follows the language that was set last. */
  t = Object.assign(
    /** @type {(key: string, values?: Values) => string} */
    (key, values = {}) => filledIn(this.#find(key) ?? key, values, this.t.language),
    {
      language: FIRST_LANGUAGE,
      number: (/** @type {number} */ value) => this.#number(value),
      fault: (/** @type {Fault} */ fault) => this.#fault(fault),
    },
  );

  /** @type {(key: string) => Phrase | undefined} */
  #find(key) {
    return loaded[this.t.language]?.[key];
  }

  /** @param {number} value */
  #number(value) {
    const { language } = this.t;
    this.#formats[language] ??= new Intl.NumberFormat(language);
    return this.#formats[language].format(value);
  }

  /** @type {(fault: Fault) => string} A fault that has no string of its own is told by its message. */
  #fault({ code, message }) {
    const { t } = this;
    if (code !== 'invalid') return this.#find(`fault.${code}`) ? t(`fault.${code}`) : message;
    if (t.language === FIRST_LANGUAGE) return message;
    // The rest of the engine's message is in English.
    const option = refusedOption({ code, message });
    return this.#find(`fault.invalid.${option}`) ? t(`fault.invalid.${option}`) : t('fault.option', { option });
  }

  /** @param {string} language Fetches the strings that this element needs so far. Rejects if they can't be had. */
  async load(language) {
    if (language !== FIRST_LANGUAGE) await loadStart[language]();
    if (this.#wantsFeatures) await loadFeatures[language]();
  }

  /** Fetches the features' strings, in this language and in any that is set later. */
  async loadFeatures() {
    this.#wantsFeatures = true;
    // The language may change while its file is on the way.
    for (let language = ''; language !== this.t.language; ) {
      language = this.t.language;
      await loadFeatures[language]();
    }
  }
}
