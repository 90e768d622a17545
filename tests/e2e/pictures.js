// Decodes a PNG or a GIF by the browser's own decoder.

/**
 * Each frame has its time in ms, and how many of its pixels have each colour, by `#rrggbb`. Rare colours are left out.
 * @returns {Promise<{ width: number, height: number, loops: boolean, frames: { millis: number, colors: Record<string, number> }[] }>}
 */
export const decoded = (page, bytes, type) =>
  page.evaluate(
    async ([code, type]) => {
      const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(code), (letter) => letter.charCodeAt(0)) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const picture = { loops: repetitionCount === Infinity, frames: [] };
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height, duration } = image;
        const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
        pen.drawImage(image, 0, 0);
        image.close();
        const [pixels, counts] = [new DataView(pen.getImageData(0, 0, width, height).data.buffer), new Map()];
        for (let at = 0; at < pixels.byteLength; at += 4) {
          const color = pixels.getUint32(at) >>> 8;
          counts.set(color, (counts.get(color) ?? 0) + 1);
        }
        const common = [...counts].filter(([, count]) => count > 50);
        const colors = Object.fromEntries(
          common.map(([rgb, count]) => [`#${rgb.toString(16).padStart(6, '0')}`, count]),
        );
        Object.assign(picture, { width, height }).frames.push({ millis: duration / 1000, colors });
      }
      return picture;
    },
    [Buffer.from(bytes).toString('base64'), type],
  );
