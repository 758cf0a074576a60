import { hairline, styled, Typography } from '@kerbside/ui';
import { type ReactNode, useId } from 'react';

const Section = styled('section')({ '& + &': { marginTop: 16, paddingTop: 16, borderTop: hairline } });

export function PanelSection({ title, children }: { title: string; children: ReactNode }) {
  const titleId = useId();
  return (
    <Section aria-labelledby={titleId}>
      <Typography id={titleId} variant="h3" sx={{ mb: 1 }}>
        {title}
      </Typography>
      {children}
    </Section>
  );
}
