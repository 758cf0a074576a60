import { heightOf, type Piece } from './piece';

/** A group that is taller than this share of a page breaks where it falls, to leave no great hole behind it. */
const MAX_KEPT_SHARE = 0.4;

function* keptGroups(pieces: Piece[], maxHeight: number): Generator<Piece[]> {
  let group: Piece[] = [];
  for (const [index, piece] of pieces.entries()) {
    group.push(piece);
    if (piece.keepsWithNext && index < pieces.length - 1) continue;
    if (heightOf(group) <= maxHeight) yield group;
    else yield* group.map((each) => [each]);
    group = [];
  }
}

export function paginate(pieces: Piece[], pageHeight: number): Piece[][] {
  let page: Piece[] = [];
  const pages = [page];
  let used = 0;
  for (const group of keptGroups(pieces, pageHeight * MAX_KEPT_SHARE)) {
    if (used > 0 && used + heightOf(group) > pageHeight) {
      if (group.every(({ draw }) => !draw)) {
        used = pageHeight;
        continue;
      }
      page = group[0]?.head ? [group[0].head] : [];
      pages.push(page);
      used = heightOf(page);
    }
    page.push(...group);
    used += heightOf(group);
  }
  return pages;
}
