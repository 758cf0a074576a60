import { Box, Button, hairline, Typography } from '@kerbside/ui';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';

export const fieldGrid = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', md: 'repeat(4, minmax(0, 1fr))' },
  gap: 1.5,
} as const;

export function MoreFieldsButton({ isOpen, onClick }: { isOpen: boolean; onClick(): void }) {
  const { t } = useTranslation('mf-jobs');
  return (
    <Button
      variant="text"
      aria-expanded={isOpen}
      onClick={onClick}
      sx={{ mx: -1, minHeight: 24, fontWeight: 400 }}
    >
      {t(isOpen ? 'form.fewerFields' : 'form.moreFields')}
    </Button>
  );
}

interface SectionFrameProps {
  title: string;
  /** Under the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function SectionFrame({ title, action, children }: SectionFrameProps) {
  const titleId = useId();
  return (
    <Box
      role="group"
      aria-labelledby={titleId}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '120px minmax(0, 1fr)' },
        columnGap: 2,
        '& + &': { mt: 2, pt: 2, borderTop: hairline },
      }}
    >
      <Box
        sx={{
          display: { xs: 'flex', md: 'block' },
          justifyContent: 'space-between',
          alignItems: 'center',
          mb: { xs: 1, md: 0 },
        }}
      >
        <Typography id={titleId} variant="h3">
          {title}
        </Typography>
        {action}
      </Box>
      <div>{children}</div>
    </Box>
  );
}
