import { styled } from '@mui/material/styles';
import { unstable_memoTheme as memoTheme } from '@mui/material/utils';
import { color, focusRing, hairline, size } from '../theme/tokens';
import type { DataColumn } from './table-types';

const checkboxColumnWidth = 44;
const endPadding = 8;

/**
 * One style sheet for the whole grid, so that a row costs no styling work while scrolling. It has no positional
 * selector, which would have every row styled again whenever one comes or goes.
 */
export const Grid = styled('table')(
  memoTheme(({ theme }) => ({
    ...theme.typography.body2,
    display: 'block',
    position: 'relative',
    flex: 1,
    minHeight: 0,
    overflow: 'auto',
    overflowAnchor: 'none',
    borderTop: hairline,
    backgroundColor: color.surface,
    '&:focus-visible': { outlineOffset: -2 },
    '&[aria-activedescendant]:focus-visible': { outline: 0 },
    '& thead, & tbody': { display: 'block', position: 'relative', minWidth: 'var(--table-width)' },
    '& tbody': { boxSizing: 'border-box' },
    '& thead': { position: 'sticky', top: 0, zIndex: 3 },
    '& tr': {
      display: 'grid',
      gridTemplateColumns: 'var(--table-columns)',
      width: '100%',
      height: size.row,
      paddingRight: endPadding,
      borderBottom: hairline,
      backgroundColor: color.surface,
    },
    '& [data-index]': {
      // Rows flow. With an offset each, no two would share a computed style, which triples the cost of styling.
      position: 'relative',
      // A row's size is given, so nothing inside it can move anything else.
      contain: 'size layout',
      '&[data-opens]': { cursor: 'pointer' },
      '@media (hover: hover)': { '&:hover': { backgroundColor: color.hover } },
      '&[aria-selected=true], &[aria-current=true]': { backgroundColor: color.selected },
      '&[data-departed] > *': { color: color.textSecondary, fontStyle: 'italic' },
    },
    '& [aria-current=true] > [data-checkbox], &:not([aria-multiselectable]) [aria-current=true] > [data-sticky]':
      {
        boxShadow: `inset 3px 0 ${color.accent}`,
      },
    '&:focus-visible [data-active]::after, &[data-keyboard] [data-active]::after': {
      content: '""',
      position: 'absolute',
      inset: 0,
      zIndex: 2,
      ...focusRing,
      outlineOffset: -2,
      pointerEvents: 'none',
    },
    '& tr > *': {
      display: 'flex',
      alignItems: 'center',
      minWidth: 0,
      padding: '0 8px',
      '& > div': { flex: 1, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
      '&[data-numeric]': { justifyContent: 'end', textAlign: 'right' },
      '&[data-sticky]': {
        position: 'sticky',
        left: 'var(--table-sticky)',
        paddingLeft: 'var(--table-first-padding)',
        zIndex: 1,
        backgroundColor: 'inherit',
      },
      '&[data-checkbox]': { left: 0, padding: 0 },
      '& > label': {
        flex: 1,
        alignSelf: 'stretch',
        display: 'flex',
        alignItems: 'center',
        cursor: 'pointer',
        paddingLeft: 'var(--table-gutter)',
      },
    },
    '& th': {
      ...theme.typography.caption,
      fontWeight: 500,
      textAlign: 'left',
      color: color.textSecondary,
      whiteSpace: 'nowrap',
      '&:not([data-sticky])': { position: 'relative' },
      '&[aria-sort]': { color: color.text },
      '&[data-drop=before]': { boxShadow: `inset 2px 0 ${color.accent}` },
      '&[data-drop=after]': { boxShadow: `inset -2px 0 ${color.accent}` },
      '& button': {
        maxWidth: 'calc(100% + 8px)',
        flexShrink: 0,
        '& span': { overflow: 'hidden', textOverflow: 'ellipsis' },
        '& svg': { flexShrink: 0 },
        display: 'flex',
        alignItems: 'center',
        gap: 4,
        height: 28,
        padding: 0,
        border: 0,
        font: 'inherit',
        color: 'inherit',
        background: 'none',
        cursor: 'pointer',
        '&:hover': { color: color.text },
      },
      '&[data-numeric] button': { flexDirection: 'row-reverse' },
      '&:not([aria-sort]) button:not(:hover, :focus-visible) svg': { visibility: 'hidden' },
    },
    '& [data-resize]': {
      position: 'absolute',
      inset: '8px 0 8px auto',
      width: 8,
      cursor: 'col-resize',
      touchAction: 'none',
    },
    '& thead:hover [data-resize]': {
      borderRight: hairline,
      '&:hover': { borderRight: `2px solid ${color.accent}` },
    },
    '& [data-placeholder]': {
      flex: '0 1 60% !important',
      height: 10,
      borderRadius: 4,
      backgroundColor: color.hover,
    },
    '--table-gutter': '24px',
    [theme.breakpoints.down('md')]: { '--table-gutter': '16px' },
  })),
);

export function columnVariables<Row>(columns: readonly DataColumn<Row>[], selectable: boolean) {
  const lead = selectable ? checkboxColumnWidth : 0;
  const tracks = columns.map(({ width, grow }) => (grow ? `minmax(${width}px, ${grow}fr)` : `${width}px`));
  return {
    '--table-columns': [...(selectable ? [`${lead}px`] : []), ...tracks].join(' '),
    '--table-width': `${columns.reduce((sum, { width }) => sum + width, lead + endPadding)}px`,
    '--table-first-padding': selectable ? '8px' : 'var(--table-gutter)',
    '--table-sticky': `${lead}px`,
  };
}
