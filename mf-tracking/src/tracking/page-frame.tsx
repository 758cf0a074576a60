import { Box, breakpoints, color, hairline, radius, styled, Typography } from '@kerbside/ui';
import { type ReactNode, useId } from 'react';

const wide = `@media (min-width: ${breakpoints.md}px)`;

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
  '& > [data-map=tall]': { height: 'clamp(202px, 40dvh, 320px)' },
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
      height: 'clamp(320px, 100dvh - 122px, 760px)',
    },
  },
});

const framed = { border: hairline, borderRadius: radius.dialog, bgcolor: color.surface };

interface PageFrameProps {
  sender: ReactNode;
  summary: ReactNode;
  map?: ReactNode;
  /** On a phone, leaves room for what comes below it. */
  isMapShort?: boolean;
  children: ReactNode;
}

export function PageFrame({ sender, summary, map, isMapShort, children }: PageFrameProps) {
  return (
    <Box sx={{ flex: 1, bgcolor: color.canvas, fontSize: '1rem', lineHeight: 1.5 }}>
      <Box component="header" sx={{ bgcolor: color.surface, borderBottom: hairline }}>
        <Box sx={{ maxWidth: { xs: 600, md: map ? 1160 : 600 }, mx: 'auto', px: { xs: 2, md: 3 }, py: 1.5 }}>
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
