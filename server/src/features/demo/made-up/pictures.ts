import sharp from 'sharp';
import type { Random } from './random';

const DOOR_COLORS = ['#2f5d62', '#8c3b32', '#2c4770', '#4d6b3c', '#3b3b40'];

function render(width: number, height: number, shapes: string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

/** A scribble, as a PNG. */
export function drawSignature({ between }: Random): Promise<Buffer> {
  const loops = Array.from({ length: between(6, 9) }, (_, index) => {
    const height = index === 0 || between(0, 3) === 0 ? between(110, 150) : between(35, 65);
    return `c${between(45, 70)} -${height} -${between(5, 30)} -${height} ${between(14, 22)} -4 q8 ${between(10, 26)} 18 ${between(0, 6)}`;
  });
  const flourish = `q40 -10 -60 ${between(14, 24)} t-150 8`;
  return render(
    480,
    200,
    `<rect width="480" height="200" fill="white"/>
    <path d="M60 140 ${loops.join(' ')} ${flourish}" fill="none" stroke="#16201f" stroke-width="2.5" stroke-linecap="round"/>`,
  );
}

/** A drawing of a parcel on a doorstep, as a PNG, in place of a photo. */
export function drawDoorstep({ between, pick }: Random): Promise<Buffer> {
  return render(
    480,
    360,
    `<rect width="480" height="360" fill="#d9cfc2"/>
    <rect y="270" width="480" height="90" fill="#9a9c99"/>
    <rect x="128" width="224" height="270" fill="#f4f1ea"/>
    <rect x="144" width="192" height="262" fill="${pick(DOOR_COLORS)}"/>
    <path d="M166 130h62v108h-62zM252 130h62v108h-62z" opacity=".18"/>
    <rect x="205" y="72" width="70" height="18" rx="3" fill="#c9a94f"/>
    <rect x="108" y="262" width="264" height="26" fill="#bdbdb7"/>
    <g transform="translate(${between(130, 250)} 226)">
      <rect width="112" height="84" rx="3" fill="#c1935a"/>
      <rect x="48" width="16" height="84" fill="#e0c398"/>
      <rect x="72" y="48" width="30" height="22" fill="white"/>
    </g>`,
  );
}

/** A drawing of a van's wheel, as a PNG, in place of a photo. */
export function drawWheel(): Promise<Buffer> {
  return render(
    480,
    360,
    `<rect width="480" height="360" fill="#8f9391"/>
    <rect width="480" height="250" fill="#eceeed"/>
    <path d="M84 250V196a156 156 0 0 1 312 0v54z" fill="#1b1d1d"/>
    <circle cx="240" cy="200" r="132" fill="#333636"/>
    <circle cx="240" cy="200" r="78" fill="#b9bebd"/>
    <circle cx="240" cy="200" r="50" fill="none" stroke="#6d7271" stroke-width="14" stroke-dasharray="18 21.3"/>
    <circle cx="240" cy="200" r="20" fill="#6d7271"/>
    <path d="M322 140l14 20l-6 6l16 26" fill="none" stroke="#d8d2c4" stroke-width="4"/>`,
  );
}
