import { MAX_IMPORT_MEGABYTES, MAX_IMPORT_ROWS } from '@kerbside/domain/imports/import-limits';
import { Box, color, focusRing, radius, Typography, visuallyHidden } from '@kerbside/ui';
import { FileSpreadsheet, Upload } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface FileDropProps {
  file?: File;
  onFiles(files: File[]): void;
}

/** A file dropped anywhere in the window counts: a near miss would otherwise make the browser open it. */
function useWindowDrop(onFiles: FileDropProps['onFiles']): boolean {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    function handle(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    }
    const names = ['dragover', 'dragleave', 'drop'] as const;
    for (const name of names) window.addEventListener(name, handle);
    return () => {
      for (const name of names) window.removeEventListener(name, handle);
    };
  }, [onFiles]);
  return isOver;
}

export function FileDrop({ file, onFiles }: FileDropProps) {
  const { t } = useTranslation('mf-jobs');
  const isOver = useWindowDrop(onFiles);
  const Icon = file ? FileSpreadsheet : Upload;
  return (
    <Box
      component="label"
      sx={{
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
        accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods"
        sx={visuallyHidden}
        onChange={({ currentTarget: input }) => {
          onFiles([...(input.files ?? [])]);
          // Or the same file, corrected, could not be chosen again.
          input.value = '';
        }}
      />
    </Box>
  );
}
