import sharp from 'sharp';
import { invalidFields } from '../../platform/errors';
import { message } from '../../platform/messages';
import { cleanImage } from '../driver/clean-image';

const SIDE_PIXELS = 96;
const MAX_ADDRESS_LENGTH = 1000;

/** A picture is encoded afresh, small enough to travel inside the profile. An address is kept, and never fetched. */
export async function cleanPortrait(image: string): Promise<string> {
  if (image.startsWith('https://') && image.length <= MAX_ADDRESS_LENGTH && URL.canParse(image)) return image;
  const [header = ''] = /^data:[^,]{0,100};base64,/.exec(image) ?? [];
  const { content } = await cleanImage(Buffer.from(header && image.slice(header.length), 'base64')).catch(
    () => {
      throw invalidFields([
        { field: 'image', codes: ['invalid'], message: message('accounts.invalidImage') },
      ]);
    },
  );
  const portrait = await sharp(content).resize(SIDE_PIXELS, SIDE_PIXELS).webp().toBuffer();
  return `data:image/webp;base64,${portrait.toString('base64')}`;
}
