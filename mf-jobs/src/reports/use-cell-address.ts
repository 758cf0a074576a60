import { FIGURE_NAMES, type FigureName } from '@kerbside/domain/reports/figures';
import { useUrlState } from '@kerbside/platform';

/** A figure of one of the page's sections: in a row, or without one in the total. */
export interface Cell {
  section: number;
  figure: FigureName;
  row?: { key: string | null };
}

/** With what the list of jobs keeps there. */
export const NO_CELL = { section: null, figure: null, row: null, sort: null, job: null };

// Any text can be a zone or a reason, so a key is quoted to tell it from the row that has none.
const NO_KEY = 'none';
const quote = (key: string | null) => (key === null ? NO_KEY : `'${key}'`);
const unquote = (text: string) => (text === NO_KEY ? null : text.slice(1, -1));

/** The figure whose jobs are open, kept in the address so that Back returns to the report. */
export function useCellAddress() {
  const { read, searchWith } = useUrlState<keyof typeof NO_CELL>();
  const figure = FIGURE_NAMES.find((name) => name === read('figure'));
  const row = read('row');
  const open: Cell | undefined = figure && {
    section: Number(read('section')),
    figure,
    row: row ? { key: unquote(row) } : undefined,
  };
  return {
    open,
    closed: { search: searchWith(NO_CELL) },
    linkTo: (cell: Cell) => ({
      search: searchWith({
        section: `${cell.section}`,
        figure: cell.figure,
        row: cell.row && quote(cell.row.key),
      }),
    }),
  };
}
