import { buffer } from 'node:stream/consumers';
import { parentPort, workerData } from 'node:worker_threads';
import { writeSpreadsheet } from '../../platform/spreadsheet/write-spreadsheet';
import { listRefusedRows, type RefusedRowsInput } from './list-refused-rows';

const input: RefusedRowsInput = workerData;
const { headers, rows } = await listRefusedRows(input);
const { dateFormat, timeZone } = input.options;
const layout = {
  name: input.sheetName,
  columns: headers.map((header) => ({ header })),
  dateFormat,
  timeZone,
};

parentPort?.postMessage({ workbook: await buffer(writeSpreadsheet('xlsx', layout, rows)) });
