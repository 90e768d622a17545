// Checks a screen with axe-core.

import AxeBuilder from '@axe-core/playwright';
import { expect } from './kit.js';

export async function audit(page, screen) {
  // Sending axe again, and describing every node that passes, would each take longer than the audit.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource }).options({ resultTypes: ['violations'] });
  // In the page itself: axe's other way opens a tab, and that would pause the game.
  const { violations } = await axe.setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`));
  expect.soft(found).toEqual([]);
}
