import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { ApiError } from '../errors';
import { message } from '../messages';
import {
  cellKind,
  isBlank,
  type SheetColumn,
  type SheetEncoder,
  type SheetLayout,
  type SheetRow,
  textOf,
  wallClockIn,
} from './sheet-layout';
import { markForWorkbook } from './text-mark';
import { escapeXml, SHEET_PATH, SHEET_START, STYLES, workbookParts } from './xlsx-parts';

const MAX_ROWS = 1_048_575;
const MAX_CELL_CHARACTERS = 32_767;
const MAX_LIST_CHARACTERS = 255;
const DAY_MILLISECONDS = 86_400_000;
const SERIAL_OF_1970 = 25_569;
/** Repetitive XML gains little from the slower levels. */
const COMPRESSION_LEVEL = 3;
const FROZEN_HEADER =
  '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';

function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

function styleOf(column: SheetColumn): number {
  const kind = cellKind(column);
  if (kind !== 'number') return STYLES[kind];
  return column.type === 'money' ? STYLES.money : STYLES.general;
}

function widthOf({ header, type }: SheetColumn): number {
  const isWide = type === 'long_text' || type === 'url' || type === 'emails';
  const usual = isWide ? 36 : { text: 20, instant: 20, date: 12, number: 10 }[cellKind({ header, type })];
  return Math.min(50, Math.max(usual, header.length + 4));
}

/** A workbook lists its choices in one short text, separated by commas, so some cannot be offered. */
function dropdownOf({ name, suggestions = [] }: SheetColumn & { name: string }): string {
  const list = suggestions.join(',');
  if (!list || list.length > MAX_LIST_CHARACTERS || suggestions.some((text) => /^[=+@-]|[",]/.test(text)))
    return '';
  const cells = `${name}2:${name}${MAX_ROWS + 1}`;
  return `<dataValidation type="list" allowBlank="1" sqref="${cells}"><formula1>"${escapeXml(list)}"</formula1></dataValidation>`;
}

// Each of these gives a cell from after its address. Strings are inline, as a shared table would grow with the file.
function textCell(value: unknown, style = STYLES.text): string {
  const text = escapeXml(markForWorkbook(textOf(value)).slice(0, MAX_CELL_CHARACTERS));
  const space = /^\s|\s$|\n/.test(text) ? ' xml:space="preserve"' : '';
  return `s="${style}" t="inlineStr"><is><t${space}>${text}</t></is></c>`;
}
const numberCell = (value: number, style: number) => `s="${style}"><v>${value}</v></c>`;
const dayCell = (time: number, style: number) => numberCell(time / DAY_MILLISECONDS + SERIAL_OF_1970, style);

export function xlsxEncoder(layout: SheetLayout): SheetEncoder {
  const wallClock = wallClockIn(layout.timeZone);
  const writers = {
    text: (value: unknown) => textCell(value),
    number: (value: unknown, style: number) => numberCell(Number(value), style),
    // Spreadsheets disagree about early dates, so those beyond living use stay text.
    date: (value: unknown, style: number) =>
      /^(19[7-9]|20)/.test(String(value)) ? dayCell(Date.parse(String(value)), style) : textCell(value),
    instant: (value: unknown, style: number) => dayCell(wallClock(value).setUTCMilliseconds(0), style),
  };
  const columns = layout.columns.map((column, at) => ({
    ...column,
    name: columnName(at),
    style: styleOf(column),
    write: writers[cellKind(column)],
  }));

  function encodeRow(row: SheetRow, number: number): string {
    const cells = columns.map(({ name, style, write }, at) =>
      isBlank(row[at]) ? '' : `<c r="${name}${number}" ${write(row[at], style)}`,
    );
    return `<row r="${number}">${cells.join('')}</row>`;
  }

  async function* sheet(encoded: AsyncIterable<Buffer>) {
    // A column's style also holds for what is typed into it later, so a template keeps its zeros.
    const widths = columns.map(
      (column, at) =>
        `<col min="${at + 1}" max="${at + 1}" width="${widthOf(column)}" style="${column.style}" customWidth="1"/>`,
    );
    const headers = columns.map(({ name, header }) => `<c r="${name}1" ${textCell(header, STYLES.header)}`);
    yield `${SHEET_START}${FROZEN_HEADER}<cols>${widths.join('')}</cols><sheetData><row r="1">${headers.join('')}</row>`;
    yield* encoded;
    const dropdowns = columns.map(dropdownOf).join('');
    yield `</sheetData>${dropdowns && `<dataValidations>${dropdowns}</dataValidations>`}</worksheet>`;
  }

  return {
    encode(rows, rowsBefore) {
      if (rowsBefore + rows.length > MAX_ROWS)
        throw new ApiError('invalid_data', message('spreadsheet.tooManyRows', { limit: MAX_ROWS }));
      return rows.map((row, at) => encodeRow(row, rowsBefore + at + 2)).join('');
    },
    async *assemble(encoded) {
      const zip = new ZipFile();
      const output = zip.outputStream as Readable;
      const source = Readable.from(sheet(encoded), { objectMode: false });
      for (const emitter of [zip, source]) emitter.on('error', (error) => output.destroy(error));
      for (const [path, xml] of workbookParts(layout)) zip.addBuffer(Buffer.from(xml), path);
      zip.addReadStream(source, SHEET_PATH, { compressionLevel: COMPRESSION_LEVEL });
      zip.end();
      try {
        yield* output;
      } finally {
        source.destroy();
      }
    },
  };
}
