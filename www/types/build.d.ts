// What scripts/site.mjs fills in, and what browsers or Node have that TypeScript's own declarations lack.

declare const ENGINE_WASM: string;
declare const READER_WASM: string;
declare const IMPORTER_WASM: string;
declare const ENCODER_WASM: string;
declare const BOT_WASM: string;
declare const BOT_WORKER: string;

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.woff2' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '#puzzles' {
  const text: string;
  export default text;
}

/** The file of that name from each language's folder, by language. */
declare module '#locales/all/*' {
  const files: Record<string, import('../lib/i18n/index.js').Strings>;
  export default files;
}

/** The same, but each is fetched when it is asked for. */
declare module '#locales/lazy/*' {
  const files: Record<string, () => Promise<{ default: import('../lib/i18n/index.js').Strings }>>;
  export default files;
}

declare var trustedTypes:
  | { createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(url: string): string } }
  | undefined;

declare var process:
  | { getBuiltinModule?(name: 'fs'): { promises: { readFile(path: string | URL): Promise<Uint8Array<ArrayBuffer>> } } }
  | undefined;

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
}
