// Tells an export from other things that a player may bring, by how it begins.

/** @param {Blob} file */
async function headOf(file) {
  const bytes = new Uint8Array(await file.slice(0, 1024).arrayBuffer());
  // Windows saves text as UTF-16, with a mark.
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  return { encoding, text: new TextDecoder(encoding).decode(bytes) };
}

/** @param {Blob} file */
export const encodingOf = async (file) => (await headOf(file)).encoding;

/** @param {Blob} file */
export const isExport = async (file) => /\{.*"(fourfall|records|saves|settings)"\s*:/s.test((await headOf(file)).text);
