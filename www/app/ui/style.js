// The player's choice of what the coach takes them to be after.

import { CHOICES } from '../storage/settings.js';
import { segments } from './sheet.js';

/** @param {Pick<import('../types.js').Services, 't' | 'settings' | 'redraw'>} services */
export const styleChoice = ({ t, settings, redraw }) =>
  segments(
    { name: 'style', title: t('style'), values: CHOICES.style, chosen: settings.values.style },
    (style) => t(`style.${style}`),
    (style) => {
      settings.change({ style: `${style}` });
      redraw();
    },
  );
