// Who posted each link in a chat log. Chats copy a name either on a line above its messages, or at the start of each.
// The reader has made the text plain: a long dash is `--`, a tab is a space, and full-width signs are ASCII's.

const CLOCK = String.raw`\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]\.?m\b\.?)?`;
const DATE = String.raw`\d{1,4}[./-]\d{1,2}[./-]\d{1,4}`;
const STAMP = String.raw`(?:${DATE},?\s+)?(?:[上下]午|午[前後])?${CLOCK}`;

const HEADINGS = [
  // Discord
  String.raw`^(.+?)\s+--\s+[^:]{0,24}?${CLOCK}$`,
  // Telegram
  String.raw`^(.+?),\s+\[[^\]]*${CLOCK}\]:?$`,
  // Slack and QQ, which leave the time apart from the name
  String.raw`^(.+?)(?:\s{2,}\[?${STAMP}\]?|\s+\[${STAMP}\]|\s+${DATE}\s+${CLOCK})$`,
].map((source) => new RegExp(source, 'iu'));

const PREFIXES = [
  // WhatsApp, and Discord's compact view
  String.raw`^(?:\[[^\]]*${CLOCK}[^\]]*\]\s*|${STAMP}\s+-\s+)([^:]+):`,
  // LINE, where nothing marks the end of the name
  String.raw`^${STAMP} (?![ap]m\b)([^\s<-]\S*)`,
].map((source) => new RegExp(source, 'iu'));

/** IRC. It is tried last, since a name on a heading may have such brackets too. */
const BRACKETED = new RegExp(String.raw`^(?:\[?${STAMP}\]?\s*)?<[@+]?([^>]+)>`, 'iu');

/** A list that someone typed, or a spreadsheet's: `Ann: link`, `2. Ann - link`, `Ann link` or `"Ann","link"`. */
const LISTED = /^(?:[-*•]\s+|\d+[.)]\s+)?"?([^:]{1,30}?)"?\s*(?::.*|-+|[,;]"?)?$/u;
const BARE_STAMP = new RegExp(String.raw`^\[?${STAMP}\]?$`, 'iu');
/** No heading is longer, and patterns are slow on a line that is. */
const LONGEST = 200;

/** @type {(patterns: RegExp[], line: string) => string | undefined} */
const nameBy = (patterns, line) => patterns.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);

/**
 * @param {string[]} befores The text before each link's code, from the start of the code before it.
 * @returns {string[]} Empty where there is no telling.
 */
export function speakersOf(befores) {
  let [speaker, hasHeadings] = ['', false];
  return befores.map((before, index) => {
    // The line that the last code is on has been read already.
    const lines = before
      .split('\n')
      .slice(index && before.includes('\n') ? 1 : 0)
      .map((line) =>
        line
          .slice(0, LONGEST)
          .replace(/<?(?:https?:\/\/|#(?:ghost|replay)=)\S*/g, '')
          .trim(),
      );
    for (const [at, line] of lines.entries()) {
      const named = BARE_STAMP.test(line) ? lines[at - 1] : nameBy([...PREFIXES, ...HEADINGS, BRACKETED], line);
      speaker = named?.trim() || speaker;
      hasHeadings ||= BARE_STAMP.test(line) || Boolean(!nameBy(PREFIXES, line) && nameBy(HEADINGS, line));
    }
    // Where messages begin with names, one may lack only its time.
    const [, untimed] = /^([^:[<\d][^:]{0,29}):$/u.exec(lines.at(-1) ?? '') ?? [];
    if (speaker && untimed && !hasHeadings) return untimed;
    if (speaker || (index && !before.includes('\n'))) return speaker;
    // In a list, a name is on the link's line or else on the one above.
    return LISTED.exec((lines.at(-1) || lines.at(-2)) ?? '')?.[1].trim() ?? '';
  });
}
