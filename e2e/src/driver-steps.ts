import { expect, type Page } from '@playwright/test';
import type { Organisation } from './support/organisation';

/** Pairs a phone with a vehicle by its link, and waits until the phone holds all that it needs without signal. */
export async function pairPhone(phone: Page, { api }: Organisation, vehicleId: string): Promise<void> {
  await phone.goto((await api('POST', `/vehicles/${vehicleId}/pairing_code`)).url);
  await expect(phone.getByRole('status', { name: 'Sending' })).toHaveText('All sent');
  const missingFiles = async () => {
    const worker = await (await fetch('service-worker.js')).text();
    const needed = worker.match(/assets\/[\w.-]+\.(js|wasm)(?=")/g) ?? ['any file at all'];
    const kept = await Promise.all(needed.map((file) => caches.match(file, { ignoreVary: true })));
    return needed.filter((_, index) => !kept[index]);
  };
  await expect.poll(() => phone.evaluate(missingFiles)).toEqual([]);
}

/** Gives the page a camera that sees this picture. */
export async function pointCameraAt(phone: Page, png: Buffer): Promise<void> {
  await phone.evaluate(
    async (source) => {
      const picture = Object.assign(new Image(), { src: source });
      await picture.decode();
      navigator.mediaDevices.getUserMedia = async () => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
        const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
        const stream = canvas.captureStream();
        const frames = setInterval(() => {
          if (!stream.active) clearInterval(frames);
          pen.fillStyle = 'white';
          pen.fillRect(0, 0, canvas.width, canvas.height);
          pen.drawImage(picture, (canvas.width - picture.width) / 2, (canvas.height - picture.height) / 2);
        }, 200);
        return stream;
      };
    },
    `data:image/png;base64,${png.toString('base64')}`,
  );
}

/** An EXIF segment whose one tag says that the camera was on its side: orientation 6. */
const TURNED = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');

/** A JPEG as a phone's camera writes one. */
export async function takePhoto(phone: Page, width: number, height: number, { isTurned = false } = {}) {
  const url = await phone.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
      pen.fillStyle = 'tan';
      pen.fillRect(0, 0, size.width, size.height);
      return canvas.toDataURL('image/jpeg');
    },
    { width, height },
  );
  const jpeg = Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
  const buffer = isTurned ? Buffer.concat([jpeg.subarray(0, 2), TURNED, jpeg.subarray(2)]) : jpeg;
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };
}
