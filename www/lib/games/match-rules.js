// The rules about attacks and the bot's pace, as they are offered outside Custom.

/** @import { Overrides } from '#engine' */

const PIECES_A_SECOND = [0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 5];

/**
 * The values on offer, with that of the usual versus first. A setting of the same name remembers each for versus.
 * @satisfies {{ [Name in keyof Overrides]?: Overrides[Name][] }}
 */
export const MATCH_RULES = {
  botPace: [0, ...PIECES_A_SECOND.map((rate) => Math.round(1000 / rate))],
  attack: ['standard', 'multiplying', 'classic'],
  messiness: [0, 10, 30, 50, 100],
  marginTime: [0, 1, 2, 3, 5].map((minutes) => minutes * 60_000),
};

export const USUAL_MATCH_RULES = Object.fromEntries(
  Object.entries(MATCH_RULES).map(([name, [usual]]) => [name, usual]),
);

/** @type {(remembered: Record<string, unknown>) => Overrides} Those that the player's settings change. */
export const matchRulesIn = (remembered) =>
  Object.fromEntries(
    Object.entries(USUAL_MATCH_RULES).flatMap(([name, usual]) =>
      (remembered[name] ?? usual) === usual ? [] : [[name, remembered[name]]],
    ),
  );
