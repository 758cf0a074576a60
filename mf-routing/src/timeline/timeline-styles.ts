import { color, focusRing, hairline, styled } from '@kerbside/ui';

export const LANE_PIXELS = 24;
export const AXIS_PIXELS = 22;
export const LABEL_PIXELS = 132;

const hatch = (ink: string) =>
  `repeating-linear-gradient(135deg, ${ink} 0 1.5px, ${color.surface} 1.5px 4px)`;

/** Each kind has a shape of its own, as a lane has but one colour. The legend uses them too. */
export const spanLooks = {
  '& [data-kind=driving]': { height: 2, backgroundColor: 'var(--route)' },
  '& [data-kind=service]': { height: 14, minWidth: 2, borderRadius: 2, backgroundColor: 'var(--route)' },
  '& [data-kind=waiting]': { height: 8, background: hatch('var(--route)') },
  '& [data-kind=break]': {
    height: 14,
    border: `1px solid ${color.inputBorder}`,
    borderRadius: 7,
    backgroundColor: color.hover,
  },
};

/** One sheet of styles for every lane, which are then plain elements: a day can have thousands of them. */
export const Lanes = styled('div')(({ theme }) => ({
  ...theme.typography.caption,
  ...spanLooks,
  position: 'relative',
  userSelect: 'none',
  '& .axis, & .lane': { display: 'flex', width: '100%', paddingRight: 16 },
  '& .axis': {
    position: 'sticky',
    top: 0,
    zIndex: 3,
    height: AXIS_PIXELS,
    borderBottom: hairline,
    color: color.textSecondary,
    backgroundColor: color.surface,
  },
  '& .axis .track > span': { top: 3, paddingLeft: 4, transform: 'none' },
  '& .lane': { position: 'absolute', height: LANE_PIXELS, backgroundColor: color.surface },
  '& .lane:hover': { backgroundColor: color.hover },
  '& .lane[data-lit=true]': { backgroundColor: color.selected },
  '& .lane[data-dimmed=true] [data-kind], & [data-filtered=true]': { opacity: 0.3 },
  '& .name': {
    position: 'sticky',
    left: 0,
    zIndex: 2,
    display: 'flex',
    alignItems: 'center',
    gap: 8,
    flex: `0 0 ${LABEL_PIXELS}px`,
    minWidth: 0,
    padding: '0 8px 0 16px',
    border: 0,
    font: 'inherit',
    color: color.text,
    backgroundColor: 'inherit',
    '& > :last-child': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  },
  '& button.name': { cursor: 'pointer', '&:focus-visible': { ...focusRing, outlineOffset: -2 } },
  '& .track': { position: 'relative', flex: 1 },
  '& .lane .track': {
    backgroundImage: `linear-gradient(to right, ${color.divider} 1px, transparent 1px)`,
    backgroundSize: 'var(--hour) 100%',
  },
  '& .track > *': { position: 'absolute', top: '50%', transform: 'translateY(-50%)' },
  '& [data-stop]': { cursor: 'pointer', boxShadow: `0 0 0 0.5px ${color.surface}` },
  '& [data-late=true]': {
    height: 20,
    backgroundColor: color.status.late.text,
    outline: `1px solid ${color.text}`,
  },
  '& .mark': {
    zIndex: 1,
    height: 18,
    minWidth: 4,
    borderRadius: 2,
    outline: `2px solid ${color.text}`,
    backgroundColor: 'var(--route)',
    pointerEvents: 'none',
  },
  '& .landing': { zIndex: 1, width: 3, height: '100%', backgroundColor: color.text, pointerEvents: 'none' },
  '& .now': { width: 2, height: '100%', backgroundColor: color.status.failed.text, pointerEvents: 'none' },
}));
