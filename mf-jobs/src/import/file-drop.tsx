import {
  MAX_IMPORT_BYTES,
  MAX_IMPORT_MEGABYTES,
  MAX_IMPORT_ROWS,
} from '@kerbside/domain/imports/import-limits';
import { Alert, Box, color, focusRing, radius, Stack, Typography, visuallyHidden } from '@kerbside/ui';
import { FileSpreadsheet, Upload } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfferedFiles } from './use-offered-files';

interface FileDropProps {
  file?: File;
  /** Undefined when what was offered cannot be taken. */
  onFile(file: File | undefined): void;
}

export function FileDrop({ file, onFile }: FileDropProps) {
  const { t } = useTranslation('mf-jobs');
  const [problem, setProblem] = useState<string>();

  function choose([chosen, ...others]: File[]) {
    if (!chosen) return;
    const { name, size } = chosen;
    const found =
      (others.length > 0 && t('import.oneFile')) ||
      (size > MAX_IMPORT_BYTES && t('import.tooLarge', { name, megabytes: MAX_IMPORT_MEGABYTES })) ||
      (size === 0 && t('import.empty', { name })) ||
      undefined;
    setProblem(found);
    onFile(found ? undefined : chosen);
  }
  const isOver = useOfferedFiles(choose, (text) =>
    choose([new File([text], `${t('import.pasted')}.txt`, { type: 'text/plain' })]),
  );

  const Icon = file ? FileSpreadsheet : Upload;
  return (
    <Stack spacing={2}>
      {problem && <Alert severity="error">{problem}</Alert>}
      <Box
        component="label"
        sx={{
          position: 'relative',
          display: 'grid',
          placeContent: 'center',
          justifyItems: 'center',
          gap: 0.5,
          minHeight: 168,
          p: 3,
          textAlign: 'center',
          cursor: 'pointer',
          border: `1px ${file ? 'solid' : 'dashed'} ${file || isOver ? color.accent : color.inputBorder}`,
          borderRadius: radius.control,
          backgroundColor: file || isOver ? color.selected : color.canvas,
          '&:hover': { borderColor: color.accent },
          '&:has(:focus-visible)': focusRing,
        }}
      >
        <Icon aria-hidden size={28} strokeWidth={1.5} color={color.accent} />
        <Typography variant="h3" component="span" sx={{ mt: 0.5, overflowWrap: 'anywhere' }}>
          {file?.name ?? t('import.drop')}
        </Typography>
        <Typography variant="body2" component="span" sx={{ color: color.textSecondary }}>
          {file
            ? t('import.chosen', { kilobytes: Math.ceil(file.size / 1000) })
            : t('import.limits', { megabytes: MAX_IMPORT_MEGABYTES, rows: MAX_IMPORT_ROWS })}
        </Typography>
        <Box
          component="input"
          type="file"
          aria-label={t('import.file')}
          sx={visuallyHidden}
          onChange={({ currentTarget: input }) => {
            choose([...(input.files ?? [])]);
            // Or the same file, corrected, could not be chosen again.
            input.value = '';
          }}
        />
      </Box>
    </Stack>
  );
}
