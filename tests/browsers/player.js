// The game as a player meets it, through WebDriver. Every wait is a poll, so a busy machine is only slower.

import { setTimeout as sleep } from 'node:timers/promises';
import { Key } from 'selenium-webdriver';

const PATIENCE_MS = 30_000;

/** Calls `attempt` until it gives something. It may throw meanwhile, as when a button is redrawn under a click. */
export async function eventually(what, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    let cause;
    const found = await attempt().catch((error) => {
      cause = error;
    });
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}. ${cause?.message ?? ''}`, { cause });
    await sleep(30);
  }
}

export class Player {
  constructor(driver) {
    this.driver = driver;
  }

  /** Runs `read(element, ...args)` in the page. */
  look(read, ...args) {
    return this.driver.executeScript(
      `return (${read})(document.querySelector('fourfall-game'), ...arguments)`,
      ...args,
    );
  }

  async visit(url) {
    await this.driver.get(url);
    await this.ready();
  }

  /** Waits for the element, and from then on keeps its events and the page's errors. */
  async ready() {
    // WebKit's driver can hang on a script that is sent just after a reload.
    await this.driver.sleep(1500);
    await eventually('the element', () => this.look((game) => Boolean(game?.ready)));
    await this.look((game) => {
      window.heard = [];
      for (const type of ['fourfall-start', 'fourfall-end', 'fourfall-error', 'error', 'unhandledrejection']) {
        addEventListener(type, ({ detail, message, reason }) =>
          window.heard.push({ type, message: message ?? reason?.message, ...detail, replay: null }),
        );
      }
      return game.ready;
    });
  }

  state = () => this.look((game) => game.state);
  heard = (pattern) => this.look((_, source) => window.heard.filter(({ type }) => type.match(source)), pattern);
  shows = (text) => this.#find('*', `^${text}$`).then(Boolean);
  sees = (text) => eventually(`"${text}"`, () => this.shows(text));
  press = (...keys) =>
    this.driver
      .actions()
      .sendKeys(...keys)
      .perform();

  until(wanted) {
    return eventually(JSON.stringify(wanted), async () => {
      const state = await this.state();
      if (Object.entries(wanted).every(([name, value]) => state[name] === value)) return state;
      throw new Error(`The state is ${JSON.stringify(state)}`);
    });
  }

  #find(selector, pattern) {
    return this.look(
      (game, selector, pattern) =>
        [...game.shadowRoot.querySelectorAll(selector)].find(
          (node) =>
            (node.getAttribute('aria-label') ?? node.textContent).trim().match(pattern) &&
            node.getClientRects().length > 0 &&
            !node.closest('[inert]'),
        ),
      selector,
      pattern,
    );
  }

  /** Clicks the button whose name matches until `outcome` holds, since a new card ignores presses for a moment. */
  click(pattern, outcome) {
    return eventually(`the button ${pattern} to work`, async () => {
      const state = await this.state();
      if (await outcome(state)) return state;
      await (await this.#find('button', `^${pattern}$`))?.click();
    });
  }

  async play(button = 'Play') {
    await this.click(button, ({ status }) => status !== 'idle');
    await this.until({ status: 'playing' });
  }

  /** Drops pieces until the game ends. */
  topOut() {
    return eventually('the game to end', async () => {
      const state = await this.state();
      if (state.status === 'over') return state;
      await this.press(Key.SPACE);
    });
  }

  /** Waits for a block on the floor of the opponent's field. A ghost is fainter. */
  seesBotPlace() {
    return eventually("the bot's first piece", () =>
      this.look((game) => {
        const canvas = game.shadowRoot.querySelector('.opponent canvas');
        const size = canvas.width / 10;
        const { data } = canvas.getContext('2d').getImageData(0, Math.floor(canvas.height - size / 2), canvas.width, 1);
        return Array.from({ length: 10 }, (_, x) => data[Math.floor((x + 0.5) * size) * 4 + 3]).some((a) => a > 200);
      }),
    );
  }
}
