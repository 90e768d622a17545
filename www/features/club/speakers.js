// Guesses who posted each link in a chat log or a list. The player can correct every guess, and nothing is dropped
// for one. The reader has made the text plain: a long dash is `--`, and full-width signs are ASCII's.

/** This character stands for a link in the text. */
const LINK = '\ufffc';
/** No name or heading is longer, and patterns are slow on a line that is. */
const LONGEST = 200;

const CLOCK = String.raw`\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\b\.?)?`;
const DATE = String.raw`\d{1,4}[./-]\d{1,2}[./-]\d{1,4}`;
const STAMP = String.raw`(?:${DATE}[,T]?\s*)?(?:[上下]午|午[前後])?\s?${CLOCK}`;

/**
 * Finds a name by the first pattern that has one.
 * @type {(sources: string[]) => (line: string) => string | undefined}
 */
function namer(sources) {
  const patterns = sources.map((source) => new RegExp(source, 'iu'));
  return (line) => patterns.map((pattern) => pattern.exec(line)?.[1].trim()).find(Boolean);
}

/** A line of its own above a person's messages, with the time after the name or before it. */
const heading = namer([
  String.raw`^([^${LINK}]+?)\s+--\s+[^:]{0,24}?${CLOCK}$`,
  String.raw`^([^${LINK}]+?),\s+\[[^\]]*${CLOCK}\]:?$`,
  String.raw`^([^${LINK}]+?)(?:\s{2,}\[?${STAMP}\]?|\s+\[${STAMP}\]|\s+${DATE}\s+${CLOCK})$`,
  String.raw`^\[[^\]]*${CLOCK}[^\]]*\]\s*([^:<${LINK}]+)$`,
]);

/** The time and the name at the start of a message. */
const prefix = namer([
  String.raw`^(?:\[[^\]]*${CLOCK}[^\]]*\]\s*|${STAMP}\s+-\s+|${DATE},?\s+${CLOCK}:\s+)([^:<${LINK}]+):`,
  String.raw`^${STAMP}\t[@+]?([^\t${LINK}]+)\t`,
  String.raw`^(?:[^<]{0,20}${CLOCK}\]?\s*)?<[@+ ]?([^>${LINK}]+)>(?!\s+--\s)`,
]);

const BARE_STAMP = new RegExp(String.raw`^\[?${STAMP}\]?$`, 'iu');
/** A name and a colon, with or without a message after them. */
const untimed = namer([String.raw`^([^:[<\d${LINK}][^:${LINK}]{0,29}):\s*(?:${LINK}|$)`]);
const NAME_COLUMN = /name|player|who|姓名|名字|昵称|暱稱|名前/i;

/** @param {string} text It is given back without a list's number or bullet, or the signs that part it from its link. */
const bare = (text) =>
  text.replace(/^\s*(?:[-*•>]\s+|\d+[.)]\s+)|^[\s\-:|>)\]]+|[\s\-:|<([]+$/g, '').replace(/^\((.*)\)$/, '$1');

/** @type {(line: string, separator: string) => string[]} Splits a line into cells, as a spreadsheet saves them. */
function cellsOf(line, separator) {
  const cell = new RegExp(`(?:^|[${separator}]) *(?:"((?:[^"]|"")*)"|([^${separator}]*))`, 'g');
  return [...` ${line}`.matchAll(cell)].map(([, quoted, plain]) => (quoted?.replaceAll('""', '"') ?? plain).trim());
}

/**
 * The name on a link's own line. `above` are the lines before any link.
 * @type {(line: string, above: string[]) => string}
 */
function listed(line, above) {
  const [, left, right] = new RegExp(`([,;\t|])? *"?${LINK}"? *([,;\t|])?`).exec(line) ?? [];
  const separator = left ?? right;
  if (!separator) {
    const [before, after] = line.split(LINK).map(bare);
    return before.split(':')[0] || after;
  }
  const cells = cellsOf(line, separator);
  const columns = above.map((each) => cellsOf(each, separator)).findLast((each) => each.length === cells.length);
  const named = cells[columns?.findIndex((title) => NAME_COLUMN.test(title)) ?? -1];
  const isName = (/** @type {string} */ cell) => /[^\d\s.,:/-]/.test(cell) && !BARE_STAMP.test(cell);
  return bare([named ?? '', ...cells].find((cell) => !cell.includes(LINK) && (cell === named || isName(cell))) ?? '');
}

/** @type {(lines: string[]) => string[]} For each line of a chat whose messages have times. */
function timedSpeakers(lines) {
  let [speaker, hasHeadings] = ['', false];
  return lines.map((line, at) => {
    const above = BARE_STAMP.test(line) && !lines[at - 1]?.includes(LINK) ? lines[at - 1] : undefined;
    const [started, headed] = [prefix(line), above ?? heading(line)];
    hasHeadings ||= Boolean(headed && !started);
    // Where messages begin with names, one may lack only its time.
    speaker = started || headed || (speaker && !hasHeadings && line.includes(LINK) && untimed(line)) || speaker;
    return speaker;
  });
}

/** @type {(lines: string[]) => string[]} Gives the speaker of each line of a list, or of a chat without times. */
function listedSpeakers(lines) {
  const first = lines.findIndex((line) => line.includes(LINK));
  const above = lines.slice(Math.max(first - 5, 0), first);
  const own = lines.map((line) => (line.includes(LINK) ? listed(line, above) : ''));
  const headings = lines.map((line) => (line.includes(LINK) ? undefined : untimed(line)));
  // One such line over many links is their title.
  if (headings.filter(Boolean).length > 1) {
    let speaker = '';
    return lines.map((line, at) => {
      speaker = headings[at] ?? speaker;
      return (line.includes(LINK) && untimed(line)) || speaker || own[at];
    });
  }
  const nameAbove = (/** @type {number} */ at) => (lines[at - 1]?.includes(LINK) ? '' : bare(lines[at - 1] ?? ''));
  const links = lines.flatMap((line, at) => (line.includes(LINK) ? at : []));
  const areAbove = 2 * links.filter((at) => !own[at] && nameAbove(at)).length > links.length;
  return own.map((name, at) => name || (areAbove ? nameAbove(at) : ''));
}

/** @type {(lines: string[]) => string[]} Gives the speaker of each line. */
function speakers(lines) {
  const [timed, own] = [timedSpeakers(lines), listedSpeakers(lines)];
  const ofLinks = (/** @type {string[]} */ names) => names.filter((name, at) => name && lines[at].includes(LINK));
  // A title with a date in it looks like one person's heading, over links that each have a name.
  const isTitled =
    lines.filter((line) => heading(line) ?? prefix(line)).length === 1 &&
    new Set(ofLinks(own)).size > 2 &&
    ofLinks(own).length === ofLinks(lines).length;
  return ofLinks(timed).length && !isTitled ? timed : own;
}

/** @type {(word: string) => string} A link that holds a game's pieces, and no replay, is marked too. */
const markPiecesOnly = (word) =>
  /[#?&](?:mode|seed)=/.test(word) ? word.replace(/(?:https?:|#)[^;]*/, `${LINK}?`) : word;

/**
 * @param {string[]} texts The texts before, between and after the replays' codes.
 * @returns {{ name: string, hasReplay: boolean }[]} One entry for each link, in order. The name is empty where there is
 *   no telling.
 */
export function linksIn(texts) {
  const parts = texts.map((text, at) => {
    const words = text.replaceAll(LINK, '');
    // The start of an address comes before its code.
    const tail = words.slice(-LONGEST);
    const start = at < texts.length - 1 ? tail.search(/(?:https?:\/\/\S*|[\w./:-]*#\w+=)$/) : -1;
    const own = start < 0 ? words : words.slice(0, words.length - tail.length + start);
    return own.includes('=') ? own.replace(/[^\s"<>]+/g, markPiecesOnly) : own;
  });
  const whole = parts
    .join(`${LINK}!`)
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[^\s,;"]/.test(line));
  /** @param {string} line A long one keeps its start, and a link if it has any. */
  const shortened = (line) =>
    (line.length > LONGEST ? line.slice(0, LONGEST) + (line.includes(LINK) ? `${LINK}!` : '') : line).replace(
      /\ufffc[!?]/g,
      LINK,
    );
  const lines = whole.map(shortened);
  const names = speakers(lines);
  return whole.flatMap((line, at) =>
    [...line.matchAll(/\ufffc([!?])/g)].map(([, kind]) => ({ name: names[at], hasReplay: kind === '!' })),
  );
}
