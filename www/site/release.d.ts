/** What the build tells the service worker: every file with its hash, and the scripts that each page names. */
declare const RELEASE: { id: string; pages: Record<string, string[]>; files: Record<string, string> };
