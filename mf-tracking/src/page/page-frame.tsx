import { Box, breakpoints, color, hairline, radius, styled, Typography } from '@kerbside/ui';
import { type ReactNode, useId } from 'react';
import { brandVariables } from './brand-colours';

// By the room that it is given, which in the settings' preview is not the window's.
const wide = `@container (min-width: ${breakpoints.md}px)`;

/** One column on a phone; on a wide screen the map, if there is one, stands beside the rest. */
const Columns = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: 16,
  width: '100%',
  maxWidth: 600,
  margin: '0 auto',
  padding: '24px 16px 32px',
  overflowWrap: 'anywhere',
  '& > [data-map=tall]': { height: 'var(--map-height, clamp(202px, 40dvh, 320px))' },
  '& > [data-map=short]': { height: 202 },
  [wide]: {
    padding: '32px 24px',
    '&:has(> [data-map])': {
      maxWidth: 1160,
      gridTemplateColumns: 'minmax(340px, 2fr) minmax(0, 3fr)',
      gridTemplateRows: 'auto 1fr',
      columnGap: 32,
    },
    '& > [data-map]': {
      position: 'sticky',
      top: 24,
      gridArea: '1 / 2 / 3',
      height: 'var(--map-height, clamp(320px, 100dvh - 122px, 760px))',
    },
  },
});

const page = {
  flex: 1,
  containerType: 'inline-size',
  bgcolor: color.canvas,
  fontSize: '1rem',
  lineHeight: 1.5,
};
const framed = { border: hairline, borderRadius: radius.dialog, bgcolor: color.surface };

interface PageFrameProps {
  sender: ReactNode;
  colour?: string | null;
  summary: ReactNode;
  map?: ReactNode;
  /** On a phone, leaves room for what comes below it. */
  isMapShort?: boolean;
  children?: ReactNode;
}

export function PageFrame({ sender, colour, summary, map, isMapShort, children }: PageFrameProps) {
  return (
    <Box sx={{ ...page, ...brandVariables(colour) }}>
      <Box
        component="header"
        sx={{
          bgcolor: color.surface,
          borderTop: colour ? '4px solid var(--brand)' : 0,
          borderBottom: hairline,
        }}
      >
        <Box
          sx={{ maxWidth: 600, mx: 'auto', px: 2, py: 1.5, [wide]: { maxWidth: map ? 1160 : 600, px: 3 } }}
        >
          {sender}
        </Box>
      </Box>
      <Columns>
        {summary}
        {map && (
          <Box
            data-map={isMapShort ? 'short' : 'tall'}
            sx={{ ...framed, display: 'flex', overflow: 'hidden' }}
          >
            {map}
          </Box>
        )}
        <Box sx={{ display: 'flex', flexDirection: 'column', gap: 2 }}>{children}</Box>
      </Columns>
    </Box>
  );
}

/** The page's one sentence. */
export function Headline({ children }: { children: ReactNode }) {
  return (
    <Typography
      variant="figure"
      component="h1"
      sx={{ fontSize: 'clamp(1.5rem, 5cqi, 1.75rem)', lineHeight: 1.2, textWrap: 'pretty' }}
    >
      {children}
    </Typography>
  );
}

export function Intro({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div aria-live="polite">
      <Headline>{title}</Headline>
      {children && <Box sx={{ mt: 1, color: color.textSecondary, whiteSpace: 'pre-line' }}>{children}</Box>}
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    <Box component="section" aria-labelledby={id} sx={{ ...framed, p: 2 }}>
      <Typography id={id} variant="h2" sx={{ mb: 1 }}>
        {title}
      </Typography>
      {children}
    </Box>
  );
}
