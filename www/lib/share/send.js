// Hands a link, text or a file to the device's own share sheet.

import { fieldsOf } from '../values/index.js';

/** @param {ShareData} data It is false in a frame that hasn't been allowed `web-share`. */
export const canSend = (data) => navigator.canShare?.(data) ?? false;

/**
 * It has to be called within a press.
 * @param {ShareData} data
 * @returns {Promise<boolean>} False if the browser has refused. Chrome says only now that it won't send a type of file.
 */
export async function send(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The player has closed the sheet, or has pressed again while it was open.
    return ['AbortError', 'InvalidStateError'].includes(`${fieldsOf(error).name}`);
  }
}
