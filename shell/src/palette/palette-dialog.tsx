import { lazyPart } from '@kerbside/platform';
import { color, hairline, LoadingState, Popover, radius, styled } from '@kerbside/ui';
import { Search } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ResultsHandle } from './palette-results';

const MAX_TYPED = 100;

const PaletteResults = lazyPart(
  async () => (await import('./palette-results')).PaletteResults,
  <LoadingState rows={4} />,
);

const Field = styled('label')(({ theme }) => ({
  display: 'flex',
  alignItems: 'center',
  flexShrink: 0,
  gap: 12,
  height: 52,
  padding: '0 16px',
  borderBottom: hairline,
  color: color.textSecondary,
  '& input': {
    ...theme.typography.body1,
    flex: 1,
    minWidth: 0,
    fontSize: 16,
    border: 0,
    color: color.text,
    background: 'none',
    '&:focus-visible': { outline: 0 },
    '&::placeholder': { color: color.textSecondary },
  },
}));

const sheet = {
  display: 'flex',
  flexDirection: 'column',
  top: { xs: 16, sm: '14vh' },
  insetInline: 0,
  width: 600,
  maxHeight: 'min(520px, 80dvh)',
  mx: 'auto',
  borderRadius: radius.dialog,
} as const;

interface PaletteDialogProps {
  onClose(): void;
  onShowKeys(): void;
}

/** The field is here and the results load apart, so that nothing typed in the first moment reaches the page. */
export function PaletteDialog(props: PaletteDialogProps) {
  const { t } = useTranslation('shell');
  const listId = useId();
  const results = useRef<ResultsHandle>(null);
  const [typed, setTyped] = useState('');
  const [activeId, setActiveId] = useState<string>();

  return (
    <Popover
      open
      anchorReference="none"
      transitionDuration={0}
      onClose={props.onClose}
      slotProps={{
        backdrop: { sx: { bgcolor: color.scrim } },
        paper: { role: 'dialog', 'aria-modal': true, 'aria-label': t('palette.title'), sx: sheet },
      }}
    >
      <Field>
        <Search aria-hidden size={18} />
        <input
          // biome-ignore lint/a11y/noAutofocus: typing is what the palette is opened for.
          autoFocus
          role="combobox"
          aria-label={t('palette.title')}
          aria-expanded
          aria-autocomplete="list"
          aria-controls={listId}
          aria-activedescendant={activeId}
          autoComplete="off"
          spellCheck={false}
          maxLength={MAX_TYPED}
          placeholder={t('palette.placeholder')}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => results.current?.onKeyDown(event)}
        />
      </Field>
      <PaletteResults
        {...props}
        ref={results}
        id={listId}
        typed={typed.trim()}
        onActiveChange={setActiveId}
      />
    </Popover>
  );
}
