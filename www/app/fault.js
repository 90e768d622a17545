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
  const { code, message = String(error) } = Object(error);
  if (error instanceof WebAssembly.RuntimeError) return { code: 'panic', message };
  return { code: typeof code === 'string' ? code : 'failed', message };
}

/**
 * For a failed `import()`, whose own message is the browser's.
 * @param {Error} error
 * @returns {never}
 */
export function unfetched(error) {
  throw fault('network', `a part of the game could not be fetched: ${error.message}`);
}
