import Icon, { type Options } from 'ol/style/Icon.js';

export type Pen = CanvasRenderingContext2D;

/** Draws a square picture once, about its centre, so that each frame only has to copy it. */
export function sprite(sizePixels: number, draw: (pen: Pen) => void, options?: Options): Icon {
  // At the screen's own density it is copied as it is. Scaling a thousand of them takes several frames.
  const ratio = window.devicePixelRatio;
  const img = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(sizePixels * ratio),
    height: Math.ceil(sizePixels * ratio),
  });
  const pen = img.getContext('2d');
  if (pen) {
    pen.scale(ratio, ratio);
    pen.translate(sizePixels / 2, sizePixels / 2);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    draw(pen);
  }
  return new Icon({ img, scale: 1 / ratio, ...options });
}

export function drawDisc(pen: Pen, radius: number, color: string): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fillStyle = color;
  pen.fill();
}

/** Strokes an SVG path, given about the centre. */
export function drawLines(pen: Pen, path: string, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

/** Fills an SVG path, with an outline that lifts it off the basemap. */
export function drawShape(pen: Pen, path: string, color: string, outline: string): void {
  drawLines(pen, path, outline, 3);
  pen.fillStyle = color;
  pen.fill(new Path2D(path));
}
