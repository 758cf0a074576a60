import { color, hairline } from '@kerbside/ui';

/** For the short tables inside an import's dialog, which scroll with it. */
export const plainTable = {
  width: '100%',
  borderCollapse: 'collapse',
  tableLayout: 'fixed',
  typography: 'body2',
  'th, td': {
    py: 0.75,
    pr: { xs: 1, sm: 2 },
    borderBottom: hairline,
    verticalAlign: 'top',
    textAlign: 'left',
    overflowWrap: 'anywhere',
  },
  'thead th': { typography: 'caption', color: color.textSecondary },
  'tr > :last-child': { pr: 0 },
} as const;

/** The same, for one whose first two columns are a row's number and its D.O. number. */
export const rowTable = {
  ...plainTable,
  'tr > :first-of-type': { width: { xs: 44, sm: 60 }, textAlign: 'right', whiteSpace: 'nowrap' },
  'tr > :nth-of-type(2)': { width: { xs: 88, sm: 120 }, pl: { xs: 1, sm: 0 } },
} as const;
