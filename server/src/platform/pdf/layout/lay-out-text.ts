import { COLORS, type TextBlock } from '../blocks';
import { widthOfRun } from '../text/shape-runs';
import { familiesFor, MISSING, printable, type Run, splitByFont } from '../text/split-by-font';
import { THAI, withEllipsis, wrapText } from '../text/wrap-text';
import { indentFor, type Layout, type Piece } from './piece';

const DEFAULT_SIZE = 9;
const SHRINK_STEP = 0.9;
/** From the middle of a line down to its baseline, in ems. */
const BASELINE_DROP = 0.35;

const widthOfRuns = (runs: Run[]) => runs.reduce((sum, run) => sum + widthOfRun(run), 0);

/** A piece for each line. */
export function layOutText(block: TextBlock, width: number, layout: Layout): Piece[] {
  const { pdf, scale, country } = layout;
  const { maxLines = Number.POSITIVE_INFINITY, color = 'ink' } = block;
  const text = printable(block.text);
  if (!text) return [];

  const face = { families: familiesFor(text, country), isBold: block.bold ?? false };
  const fullSize = (block.size ?? DEFAULT_SIZE) * scale;
  const minSize = block.minSize ? block.minSize * scale : fullSize;
  let size = fullSize;
  const measure = (part: string) => widthOfRuns(splitByFont(part, face)) * size;

  let lines = wrapText(text, width, measure);
  while (lines.length > maxLines && size > minSize) {
    size = Math.max(minSize, size * SHRINK_STEP);
    lines = wrapText(text, width, measure);
  }
  if (lines.length > maxLines)
    lines = [...lines.slice(0, maxLines - 1), withEllipsis(lines[maxLines - 1] ?? '', width, measure)];

  // Thai stacks a tone mark on a vowel on a consonant.
  const height = block.leading ? block.leading * scale : size * (THAI.test(text) ? 1.5 : 1.25);
  return lines.map((line) => {
    const runs = splitByFont(line, face);
    if (runs.some((run) => run.text.includes(MISSING))) layout.onMissingCharacter();
    return {
      height,
      draw(left, top) {
        let x = left + indentFor(width - widthOfRuns(runs) * size, block.align);
        pdf.fillColor(COLORS[color]);
        for (const run of runs) {
          layout.paintRun(run, size, x, top + height / 2 + size * BASELINE_DROP);
          x += widthOfRun(run) * size;
        }
      },
    };
  });
}
