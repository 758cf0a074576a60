import sharp from 'sharp';

/** An image as the PDF kit takes it, or null if it is not one. A JPEG that is small enough goes in as it is. */
export async function prepareImage(content: Buffer, maxSidePixels: number): Promise<Buffer | null> {
  try {
    const { format, width, height } = await sharp(content).metadata();
    if (format === 'jpeg' && Math.max(width, height) <= maxSidePixels) return content;
    return await sharp(content)
      .resize(maxSidePixels, maxSidePixels, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .toFormat(format === 'png' ? 'png' : 'jpeg')
      .toBuffer();
  } catch {
    return null;
  }
}
