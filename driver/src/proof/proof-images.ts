import { SIGNATURE_FRAME, type Stroke } from '@kerbside/domain/tracking/contactless';
import { colorValues } from '@kerbside/ui';
import { drawStrokes } from '@kerbside/ui/signature-pad';
import { v4 as makeId } from 'uuid';
import type { StoredImage } from '../storage/phone-database';

/** Decoding more than this can take the page down on a cheap phone. */
export const MAX_PHOTO_MEGABYTES = 50;
const JPEG_QUALITY = 0.8;
const SIGNATURE_PIXEL_RATIO = 2;

function blankPaper(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no canvas to spare');
  context.fillStyle = colorValues.light.paper;
  context.fillRect(0, 0, width, height);
  return context;
}

async function encode(canvas: HTMLCanvasElement, type: string): Promise<StoredImage> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY));
  if (!blob) throw new Error('The browser could not encode the image');
  return { id: makeId(), type: blob.type, bytes: await blob.arrayBuffer() };
}

/** Turns a photo upright and fits it in a square of `size` pixels. Rejects what is not an image. */
export async function shrinkPhoto(file: Blob, size: number): Promise<StoredImage> {
  // Browsers turn a bitmap by its EXIF orientation unless told otherwise.
  const photo = await createImageBitmap(file);
  const scale = Math.min(1, size / Math.max(photo.width, photo.height));
  const fit = (pixels: number) => Math.max(1, Math.round(pixels * scale));
  const context = blankPaper(fit(photo.width), fit(photo.height));
  context.imageSmoothingQuality = 'high';
  context.drawImage(photo, 0, 0, context.canvas.width, context.canvas.height);
  photo.close();
  return encode(context.canvas, 'image/jpeg');
}

export function drawSignature(strokes: Stroke[]): Promise<StoredImage> {
  const { width, height } = SIGNATURE_FRAME;
  const context = blankPaper(width * SIGNATURE_PIXEL_RATIO, height * SIGNATURE_PIXEL_RATIO);
  context.scale(SIGNATURE_PIXEL_RATIO, SIGNATURE_PIXEL_RATIO);
  drawStrokes(context.canvas, strokes);
  return encode(context.canvas, 'image/png');
}
