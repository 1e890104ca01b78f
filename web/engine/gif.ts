// Encoding a GIF, a frame at a time, so that only the result is kept. A worker makes one GIF.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

const COLOURS = 128;

const encoder = GIFEncoder();

export const gifCalls = {
  gif_add({ data, width, height }: ImageData, delay: number): void {
    const palette = quantize(data, COLOURS);
    encoder.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
  },
  /** As bytes: in Safari, a worker of a page opened from disk cannot share a Blob. */
  gif_finish(): Uint8Array<ArrayBuffer> {
    encoder.finish();
    return encoder.bytes();
  },
};
