import sharp from 'sharp';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';

const MAX_MEGAPIXELS = 50;
const MAX_SIDE_PIXELS = 2000;

/** By their first bytes, so that no other format's decoder ever sees the file. */
const FORMATS = { jpeg: /^ffd8ff/, png: /^89504e47/, webp: /^52494646.{8}57454250/ };

const unreadable = () =>
  new ApiError('invalid_data', message('driver.unreadableImage', { megapixels: MAX_MEGAPIXELS }));

/** Encodes an image afresh: upright, of a sane size, and with nothing in it but its pixels. */
export async function cleanImage(
  upload: Buffer,
  maxSidePixels = MAX_SIDE_PIXELS,
): Promise<{ content: Buffer; format: 'png' | 'jpeg' }> {
  const start = upload.toString('hex', 0, 12);
  if (!Object.values(FORMATS).some((signature) => signature.test(start))) throw unreadable();
  // A signature's thin lines would blur as a JPEG.
  const format = FORMATS.png.test(start) ? 'png' : 'jpeg';
  try {
    const content = await sharp(upload, { limitInputPixels: MAX_MEGAPIXELS * 1_000_000, failOn: 'error' })
      .autoOrient()
      .resize(maxSidePixels, maxSidePixels, { fit: 'inside', withoutEnlargement: true })
      // Ink on a clear background would vanish on a dark screen.
      .flatten({ background: 'white' })
      .toFormat(format)
      .toBuffer();
    return { content, format };
  } catch {
    throw unreadable();
  }
}
