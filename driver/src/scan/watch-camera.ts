const FRAME_MILLISECONDS = 120;
/** A label that stays in view is one scan. */
const OUT_OF_VIEW_MILLISECONDS = 2000;

export type CameraProblem = 'refused' | 'unavailable' | 'insecure' | 'noReader';

async function openCamera(): Promise<MediaStream | CameraProblem> {
  if (!navigator.mediaDevices) return 'insecure';
  try {
    const video = { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } };
    return await navigator.mediaDevices.getUserMedia({ video });
  } catch (error) {
    return error instanceof DOMException && error.name === 'NotAllowedError' ? 'refused' : 'unavailable';
  }
}

/** Shows the back camera in a video and reports each code, until aborted. Resolves early with what stopped it. */
export async function watchCamera(
  video: HTMLVideoElement,
  onCode: (code: string) => void,
  signal: AbortSignal,
): Promise<CameraProblem | null> {
  const stream = await openCamera();
  if (typeof stream === 'string') return stream;
  try {
    video.srcObject = stream;
    const read = await (await import('./barcode-reader')).openBarcodeReader();
    const lastSeen = new Map<string, number>();
    while (!signal.aborted) {
      // A call or another app can take the camera away.
      if (!stream.active) return 'unavailable';
      const code = await read(video);
      if (code && !signal.aborted) {
        const isNew = performance.now() - (lastSeen.get(code) ?? -Infinity) > OUT_OF_VIEW_MILLISECONDS;
        lastSeen.set(code, performance.now());
        if (isNew) onCode(code);
      }
      await new Promise((resolve) => setTimeout(resolve, FRAME_MILLISECONDS));
    }
    return null;
  } catch {
    return 'noReader';
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
