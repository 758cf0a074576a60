import { Box, color, Typography } from '@kerbside/ui';
import type { ReactNode } from 'react';
import { cardList, Section } from './section';

export interface Line {
  key: string;
  /** A D.O. number. */
  code: string;
  text?: string;
  /** Sits at the end of the line. */
  figure?: ReactNode;
}

/** Jobs to count off, rather than to open. Nothing is shown for none. */
export function LineList({ title, aside, lines }: { title: string; aside?: string; lines: Line[] }) {
  if (lines.length === 0) return null;
  return (
    <Section title={title} aside={aside}>
      <Box component="ul" sx={cardList}>
        {lines.map(({ key, code, text, figure }) => (
          <Box
            component="li"
            key={key}
            sx={{ display: 'flex', alignItems: 'center', gap: 2, px: 2, py: 1.25 }}
          >
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Typography variant="mono" component="p">
                {code}
              </Typography>
              {text && (
                <Typography sx={{ color: color.textSecondary, whiteSpace: 'pre-line' }}>{text}</Typography>
              )}
            </Box>
            <Box sx={{ flexShrink: 0, fontWeight: 500 }}>{figure}</Box>
          </Box>
        ))}
      </Box>
    </Section>
  );
}
