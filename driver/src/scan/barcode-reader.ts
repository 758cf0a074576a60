// Loaded when a camera is first opened. Safari and Firefox have no reader of their own, so every phone uses this one.
import { prepareZXingModule, purgeZXingModule, readBarcodes } from 'zxing-wasm/reader';

const WASM_URL = new URL('zxing-wasm/reader/zxing_reader.wasm', import.meta.url).href;
/** Enough for a label's narrowest bar at arm's length, and quick on a cheap phone. */
const MAX_FRAME_PIXELS = 1280;
const overrides = { locateFile: () => WASM_URL };

/** Answers with the function that reads whatever code a video shows at that moment. */
export async function openBarcodeReader() {
  try {
    await prepareZXingModule({ overrides, fireImmediately: true });
  } catch (error) {
    // It would remember the failure.
    purgeZXingModule();
    throw error;
  }
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });

  return async (video: HTMLVideoElement): Promise<string | undefined> => {
    const { videoWidth, videoHeight } = video;
    if (!context || videoWidth === 0) return undefined;
    const scale = Math.min(1, MAX_FRAME_PIXELS / Math.max(videoWidth, videoHeight));
    const [width, height] = [Math.round(videoWidth * scale), Math.round(videoHeight * scale)];
    Object.assign(canvas, { width, height });
    context.drawImage(video, 0, 0, width, height);
    const frame = context.getImageData(0, 0, width, height);
    const [found] = await readBarcodes(frame, { maxNumberOfSymbols: 1, textMode: 'Plain' });
    return found?.text;
  };
}
