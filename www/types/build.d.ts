// What scripts/site.mjs fills in.

declare const ENGINE_WASM: string;
declare const FIRST_WASM: string;
declare const REST_WASM: string;
declare const READER_WASM: string;
declare const BOT_WASM: string;
declare const BOT_WORKER: string;
/** For the service worker: every file with its hash, and the scripts that each page names. */
declare const RELEASE: { id: string; pages: Record<string, string[]>; files: Record<string, string> };

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.txt' {
  const text: string;
  export default text;
}
