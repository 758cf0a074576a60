import type { SheetLayout } from './sheet-layout';

// The fixed parts of an Office Open XML workbook with one sheet.

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const SHEET_PATH = 'xl/worksheets/sheet1.xml';
export const SHEET_START = `${DECLARATION}<worksheet xmlns="${MAIN}">`;

/** Positions in the style sheet's `cellXfs`. */
export const STYLES = { general: 0, header: 1, text: 2, date: 3, instant: 4, money: 5 };

/** What XML cannot hold, and text that looks like the `_x0007_` by which a workbook holds it. */
const UNWRITABLE = /(?![\t\n])[\p{Cc}\p{Surrogate}\uFFFE\uFFFF]|_(?=x[\da-f]{4})/giu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign)
    .replace(UNWRITABLE, (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);
}

function relationships(targets: Record<string, string>): string {
  const entries = Object.entries(targets).map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

function styleSheet({ dateFormat }: SheetLayout): string {
  // A bare slash would become the reader's own date separator.
  const date = dateFormat.toLowerCase().replace(/[/.-]/g, '\\$&');
  const style = (format: number, font = 0) =>
    `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
  const font = (weight: string) => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;
  return [
    `<styleSheet xmlns="${MAIN}">`,
    `<numFmts count="3"><numFmt numFmtId="164" formatCode="${date}"/>`,
    `<numFmt numFmtId="165" formatCode="${date}\\ hh:mm:ss"/><numFmt numFmtId="166" formatCode="0.00##"/></numFmts>`,
    `<fonts count="2">${font('')}${font('<b/>')}</fonts>`,
    '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
    `<cellXfs count="6">${[style(0), style(49, 1), style(49), style(164), style(165), style(166)].join('')}</cellXfs>`,
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
    '</styleSheet>',
  ].join('');
}

/** Every part but the sheet, by its path. */
export function workbookParts(layout: SheetLayout): [path: string, xml: string][] {
  const tab = escapeXml(layout.name.replace(/[\\/?*:[\]']/g, ' ').slice(0, 31));
  const parts = {
    '[Content_Types].xml': [
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      `<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/>`,
      `<Override PartName="/${SHEET_PATH}" ContentType="${CONTENT}.worksheet+xml"/>`,
      `<Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/>`,
      '</Types>',
    ].join(''),
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets><sheet name="${tab}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/styles.xml': styleSheet(layout),
  };
  return Object.entries(parts).map(([path, xml]) => [path, DECLARATION + xml]);
}
