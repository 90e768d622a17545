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
 * @returns {{ code: string, message: string }}
 */
export function describeFault(error) {
  const { code, message = error } = Object(error);
  const known = error instanceof WebAssembly.RuntimeError ? 'panic' : code;
  return { code: typeof known === 'string' ? known : 'failed', message: `${message}`.slice(0, MAX_MESSAGE) };
}

/** @param {unknown} error Whether the same thing may work if it is tried again. */
export const mayPass = (error) => ['network', 'missing', 'notWasm', 'storage', 'bot'].includes(Object(error).code);
