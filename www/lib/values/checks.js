// Checked ways to look at a value whose type isn't known, such as an error, a message or something stored.

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const hasFields = (value) => typeof value === 'object' && value !== null;

/** @type {(value: unknown) => Record<string, unknown>} A value that is no object has no fields. */
export const fieldsOf = (value) => (hasFields(value) ? value : {});

/** @type {(value: unknown) => unknown[]} A value that is no array has no items. */
export const itemsOf = (value) => (Array.isArray(value) ? value : []);

/**
 * @template T
 * @param {readonly T[]} values
 * @param {unknown} value
 * @returns {value is T}
 */
export const isOneOf = (values, value) => values.some((each) => each === value);

/**
 * @template {string} K
 * @param {Partial<Record<K, unknown>>} table
 * @param {unknown} key
 * @returns {key is K}
 */
export const isKeyOf = (table, key) => typeof key === 'string' && Object.hasOwn(table, key);

/** @type {<K extends string>(table: Partial<Record<K, unknown>>) => K[]} */
export const keysOf = (table) => Object.keys(table).filter((key) => isKeyOf(table, key));
