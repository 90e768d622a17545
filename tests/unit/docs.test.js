// The Markdown files: their links lead somewhere, and the paths that the contributors' pages name exist.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import Slugger from 'github-slugger';
import { marked } from 'marked';
import { ROOT } from '../../scripts/tools.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** What the builds write is named in `.gitignore`, and may or may not be there. */
const GENERATED = new Set(read('.gitignore').match(/(?<=\/)[\w-]+(?=\/?\r?$)/gm));

/** Every file and folder below one, from the root and with forward slashes on every platform. */
const pathsIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !GENERATED.has(name) && name !== '.git')
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      return entry.isDirectory() ? [path, ...pathsIn(path)] : [path];
    });

const PATHS = new Set(pathsIn('.'));
const exists = (path) => PATHS.has(path.replace(/\/$/, ''));

const plainText = ({ tokens, text = '' }) => tokens?.map(plainText).join('') ?? text;

/** A page's links, its code spans, and the anchors that GitHub gives its headings. */
function parse(markdown) {
  const [page, slugger] = [{ links: [], anchors: [], spans: [] }, new Slugger()];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === 'link' || token.type === 'image') page.links.push(token.href);
    if (token.type === 'html') page.links.push(...(token.text.match(/(?<=\b(?:href|src)=")[^"]+/g) ?? []));
    if (token.type === 'heading') page.anchors.push(slugger.slug(plainText(token)));
    if (token.type === 'codespan') page.spans.push(token.text);
  });
  return page;
}

const PAGES = new Map([...PATHS].filter((path) => path.endsWith('.md')).map((path) => [path, parse(read(path))]));

function leadsSomewhere(from, link) {
  const [file, anchor] = link.split('#').map(decodeURIComponent);
  const target = file ? posix.join(posix.dirname(from), file) : from;
  return anchor && PAGES.has(target) ? PAGES.get(target).anchors.includes(anchor) : exists(target);
}

test('every relative link leads to a file, and to a heading if it names one', () => {
  const links = [...PAGES].flatMap(([from, page]) =>
    page.links.filter((link) => !URL.canParse(link)).map((link) => [from, link]),
  );
  const broken = links.filter(([from, link]) => !leadsSomewhere(from, link));
  assert.deepEqual(
    broken.map(([from, link]) => `${from} links to ${link}`),
    [],
  );
  assert.ok(links.length > 100);
});

test("every path that the contributors' pages name exists", () => {
  const names = new Set([...PATHS].map((path) => posix.basename(path)));
  const isPath = (span) => /^[\w.-]+\/[\w./-]*$/.test(span) && !GENERATED.has(span.split('/')[0]);
  const isFileName = (span) => /^[\w.-]+\.(rs|m?js|jsx|ts|css|json|toml|lock|md)$/.test(span);
  const isMissing = (span) => (isPath(span) && !exists(span)) || (isFileName(span) && !names.has(span));
  for (const path of ['CONTRIBUTING.md', 'docs/architecture.md', 'docs/recipes.md']) {
    const { spans } = PAGES.get(path);
    assert.deepEqual(spans.filter(isMissing), [], path);
    assert.ok(spans.filter(isPath).length > 10, path);
  }
});
