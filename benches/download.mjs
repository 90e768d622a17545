// What a first visit fetches before a sprint's first piece falls.

import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fileAnswer, serve } from '../scripts/serve.mjs';
import { ROOT } from '../scripts/tools.mjs';

/**
 * @param {import('@playwright/test').Browser} browser
 * @returns {Promise<Map<string, number>>} Each file's size under gzip's default level.
 */
export async function firstDownload(browser) {
  const files = new Map();
  const server = await serve(async (path) => {
    const answer = await fileAnswer(join(ROOT, 'dist'), path);
    files.set(path, gzipSync(answer.body ?? '').length);
    return answer;
  });
  const page = await browser.newPage({ locale: 'en-US', serviceWorkers: 'allow' });
  await page.goto(server.url);
  await page.getByRole('button', { name: /^Sprint/ }).click();
  await page.waitForFunction(() => document.querySelector('fourfall-game')?.state.status === 'playing');
  const fetched = new Map(files);
  // A headless browser skips these two, and a person's doesn't.
  for (const path of ['/icon.svg', '/manifest.webmanifest']) {
    await fetch(server.url + path.slice(1));
    fetched.set(path, files.get(path));
  }
  await page.close();
  server.close();
  return fetched;
}
