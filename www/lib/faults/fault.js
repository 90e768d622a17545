// Errors with a code, which the element tells in the player's language.

import { fieldsOf, isOneOf } from '../values/index.js';

/** @typedef {{ code: string, message: string }} Fault */

/** No message repeats more than this of what it was given. */
const MAX_MESSAGE = 300;

/**
 * An error with a `code`, which the element shows in the player's language.
 * @param {string} code
 * @param {string} message
 */
export const fault = (code, message) => Object.assign(new Error(message), { code });

/**
 * @param {unknown} error
 * @returns {Fault}
 */
export function describeFault(error) {
  const { code, message = error } = fieldsOf(error);
  const known = error instanceof WebAssembly.RuntimeError ? 'panic' : code;
  return { code: typeof known === 'string' ? known : 'failed', message: `${message}`.slice(0, MAX_MESSAGE) };
}

/** @param {unknown} error */
export const messageOf = (error) => describeFault(error).message;

/** @param {unknown} error Whether the same thing may work if it is tried again. */
export const mayPass = (error) => isOneOf(['network', 'missing', 'notWasm', 'storage', 'bot'], fieldsOf(error).code);

/** @param {Fault} fault The option that the engine has refused. Its message always begins with that name. */
export const refusedOption = ({ message }) => /^(?:unknown option ")?([\w-]+)/.exec(message)?.[1] ?? '';
