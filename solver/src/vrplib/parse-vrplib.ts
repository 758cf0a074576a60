import { MAX_STOPS } from '../problem/problem';
import { ProblemError } from '../problem/problem-error';

/** The `NAME : value` lines of a VRPLIB file, and the rows of each `NAME_SECTION`. */
export interface VrplibFile {
  header: Map<string, string>;
  sections: Map<string, Float64Array[]>;
}

/** Depots are listed last, so an early check on size has to allow for some. */
const MAX_DEPOTS = 100;

export function parseVrplib(text: string): VrplibFile {
  const file: VrplibFile = { header: new Map(), sections: new Map() };
  let rows: Float64Array[] | undefined;
  for (const [index, rawLine] of text.split('\n').entries()) {
    const line = rawLine.trim();
    if (line === '') continue;
    if (line === 'EOF') break;
    const section = /^([A-Z_]+)_SECTION\b/.exec(line);
    const field = /^([A-Z_]+)\s*:\s*(.*)$/.exec(line);
    if (section) {
      rows = [];
      file.sections.set(section[1]!, rows);
    } else if (field) {
      file.header.set(field[1]!, field[2]!);
      if (field[1] === 'DIMENSION') refuseOversize(Number(field[2]));
    } else {
      const row = new Float64Array(line.split(/\s+/).map(Number));
      if (!rows || !row.every(Number.isFinite)) {
        throw new ProblemError(`line ${index + 1}`, `is not VRPLIB: "${line.slice(0, 40)}"`);
      }
      rows.push(row);
    }
  }
  return file;
}

/** Spares reading a huge matrix that would be refused anyway. */
function refuseOversize(nodeCount: number): void {
  if (nodeCount > MAX_STOPS + MAX_DEPOTS) {
    throw new ProblemError('DIMENSION', `is ${nodeCount}; the most is ${MAX_STOPS} stops`);
  }
}

/** A section that must have one row for each node or vehicle, numbered from 1, if the file has it at all. */
export function rowsOf(
  file: VrplibFile,
  name: string,
  count: number,
  width: number,
): Float64Array[] | undefined {
  const rows = file.sections.get(name);
  if (!rows) return undefined;
  const item = `${name}_SECTION`;
  if (rows.length !== count) throw new ProblemError(item, `has ${rows.length} rows instead of ${count}`);
  for (const [index, row] of rows.entries()) {
    if (row[0] !== index + 1) throw new ProblemError(item, `row ${index + 1} is numbered ${row[0]}`);
    if (row.length < width) throw new ProblemError(item, `row ${index + 1} needs ${width} values`);
  }
  return rows;
}

export function numberOf(file: VrplibFile, name: string): number | undefined {
  const text = file.header.get(name);
  if (text === undefined) return undefined;
  if (text === '' || !(Number(text) >= 0))
    throw new ProblemError(name, `must be a number from 0, not "${text}"`);
  return Number(text);
}
