import { MAX_COLUMN_PIXELS, MIN_COLUMN_PIXELS } from '@kerbside/domain/job-views/desk-limits';
import { Box, IconButton, InputBase, Typography } from '@kerbside/ui';
import { ArrowDown, ArrowUp, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChosenColumn, ColumnLayout } from './use-column-layout';

interface ColumnRowProps {
  column: ChosenColumn;
  label: string;
  /** The first column can only be resized. */
  isFixed: boolean;
  /** The neighbours that it can change places with. */
  before: ChosenColumn | undefined;
  after: ChosenColumn | undefined;
  layout: ColumnLayout;
  onHide(): void;
}

const row = { display: 'flex', alignItems: 'center', gap: 0.25, height: 32, pl: 1.5, pr: 1 } as const;

/** All that dragging a header does, for the keyboard. */
export function ColumnRow({ column, label, isFixed, before, after, layout, onHide }: ColumnRowProps) {
  const { t } = useTranslation('mf-jobs');
  const [typedWidth, setTypedWidth] = useState<string>();

  function applyWidth() {
    if (typedWidth === undefined) return;
    const pixels = Number.parseInt(typedWidth, 10);
    const width = Number.isNaN(pixels)
      ? null
      : Math.min(Math.max(pixels, MIN_COLUMN_PIXELS), MAX_COLUMN_PIXELS);
    setTypedWidth(undefined);
    if (width !== column.width) layout.resize(column.field, width);
  }

  // Not `disabled`, which would drop the focus when the column reaches an end.
  const moveButton = (way: 'earlier' | 'later', neighbour: ChosenColumn | undefined) => (
    <IconButton
      size="small"
      aria-label={t(`columns.${way}`, { label })}
      aria-disabled={!neighbour}
      onClick={() => neighbour && layout.move(column.field, neighbour.field)}
      sx={{ opacity: neighbour ? 1 : 0.35 }}
    >
      {way === 'earlier' ? <ArrowUp /> : <ArrowDown />}
    </IconButton>
  );

  return (
    <Box sx={row}>
      <Typography variant="body2" noWrap sx={{ flex: 1 }}>
        {label}
      </Typography>
      {!isFixed && (
        <>
          {moveButton('earlier', before)}
          {moveButton('later', after)}
          <IconButton size="small" aria-label={t('columns.hide', { label })} onClick={onHide}>
            <EyeOff />
          </IconButton>
        </>
      )}
      <InputBase
        value={typedWidth ?? column.width ?? ''}
        placeholder={t('columns.autoWidth')}
        inputProps={{ 'aria-label': t('columns.width', { label }), inputMode: 'numeric', maxLength: 3 }}
        onChange={(event) => setTypedWidth(event.target.value.replace(/\D/g, ''))}
        onBlur={applyWidth}
        onKeyDown={(event) => event.key === 'Enter' && applyWidth()}
        sx={{ flex: 'none', width: 56, height: 26, minHeight: 0, ml: 0.5, typography: 'body2' }}
      />
    </Box>
  );
}
