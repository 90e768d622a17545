// Glicko-2 for one match, from its formulas, so that the server's ratings are checked against more than themselves.

const [SCALE, TAU] = [173.7178, 0.5];

export const NEWCOMER = { rating: 1500, deviation: 350, volatility: 0.06 };

/** `score` is 1 for a win and 0 for a loss. */
export function afterMatch(own, rival, score) {
  const phi = own.deviation / SCALE;
  const g = 1 / Math.sqrt(1 + (3 * (rival.deviation / SCALE) ** 2) / Math.PI ** 2);
  const expected = 1 / (1 + Math.exp((-g * (own.rating - rival.rating)) / SCALE));
  const variance = 1 / (g ** 2 * expected * (1 - expected));
  const [delta, a] = [variance * g * (score - expected), Math.log(own.volatility ** 2)];
  const f = (x) => {
    const spread = phi ** 2 + variance + Math.exp(x);
    return (Math.exp(x) * (delta ** 2 - spread)) / (2 * spread ** 2) - (x - a) / TAU ** 2;
  };
  let [low, high] = [a - 5, a + 5];
  while (high - low > 1e-10) {
    const middle = (low + high) / 2;
    [low, high] = f(middle) > 0 ? [middle, high] : [low, middle];
  }
  const volatility = Math.exp(low / 2);
  const after = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + 1 / variance);
  return { rating: own.rating + SCALE * after ** 2 * g * (score - expected), deviation: SCALE * after, volatility };
}
