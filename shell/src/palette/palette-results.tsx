import { errorMessage } from '@kerbside/platform';
import { color, hairline, radius, size, styled, Typography } from '@kerbside/ui';
import { type KeyboardEvent, type Ref, useEffect, useImperativeHandle, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { type Command, findCommands } from './command';
import { useActionCommands } from './use-action-commands';
import { useRecordCommands } from './use-record-commands';
import { useScreenCommands } from './use-screen-commands';

const List = styled('div')(({ theme }) => ({
  ...theme.typography.body2,
  padding: '0 8px 8px',
  overflowY: 'auto',
  scrollPaddingBlock: 32,
  '& [data-heading]': { ...theme.typography.caption, padding: '12px 8px 4px', color: color.textSecondary },
  '& [role=option]': {
    display: 'flex',
    alignItems: 'center',
    gap: 10,
    height: size.row,
    padding: '0 8px',
    borderRadius: radius.control,
    whiteSpace: 'nowrap',
    color: color.textSecondary,
    cursor: 'pointer',
    '&[aria-selected=true]': { backgroundColor: color.selected },
    '& > svg': { flexShrink: 0, width: 16, height: 16 },
  },
  '& [data-words]': { flex: 1, overflow: 'hidden', textOverflow: 'ellipsis' },
  '& b': { marginRight: 6, fontWeight: 500, color: color.text },
}));

export interface ResultsHandle {
  onKeyDown(event: KeyboardEvent): void;
}

interface PaletteResultsProps {
  ref: Ref<ResultsHandle>;
  id: string;
  typed: string;
  /** Reports the element that Enter would choose. */
  onActiveChange(elementId: string | undefined): void;
  onClose(): void;
  onShowKeys(): void;
}

export function PaletteResults({ ref, id, typed, onActiveChange, onClose, onShowKeys }: PaletteResultsProps) {
  const { t } = useTranslation('shell');
  const navigate = useNavigate();
  const { views, records, isSearching, error } = useRecordCommands(typed);
  const known = [...useActionCommands(onShowKeys), ...views, ...useScreenCommands()];

  // Jobs arrive last and are listed last, so that nothing moves under a choice already made.
  const found = [...(typed ? findCommands(known, typed) : known), ...records];
  const sections = [...new Set(found.map(({ section }) => section))];
  const commands = sections.flatMap((name) => found.filter(({ section }) => section === name));

  const [chosen, setChosen] = useState<{ typed: string; id: string | undefined }>();
  const active =
    commands.find((command) => chosen?.typed === typed && command.id === chosen.id) ?? commands[0];
  const elementId = (command: Command) => `${id}-${commands.indexOf(command)}`;
  const activeId = active && elementId(active);

  useEffect(() => {
    onActiveChange(activeId);
    if (activeId) document.getElementById(activeId)?.scrollIntoView?.({ block: 'nearest' });
  }, [activeId, onActiveChange]);

  function run({ does }: Command) {
    onClose();
    if (typeof does === 'string') void navigate(does);
    else does();
  }

  useImperativeHandle(ref, () => ({
    onKeyDown(event) {
      const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
      if (step === undefined || !active || event.nativeEvent.isComposing) return;
      event.preventDefault();
      if (step === 0) run(active);
      else setChosen({ typed, id: commands.at((commands.indexOf(active) + step) % commands.length)?.id });
    },
  }));

  const option = (command: Command) => (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are heard by the field, which keeps the focus.
    <div
      key={command.id}
      id={elementId(command)}
      role="option"
      tabIndex={-1}
      aria-selected={command === active}
      onPointerMove={() => command !== active && setChosen({ typed, id: command.id })}
      onClick={() => run(command)}
    >
      {command.icon}
      <span data-words>
        <b>{command.label}</b> {command.detail}
      </span>
      {command.aside}
    </div>
  );

  function status() {
    if (error) return t('palette.jobsFailed', { reason: errorMessage(error) });
    if (isSearching) return t('palette.searching');
    return t(commands.length > 0 ? 'palette.hint' : 'palette.nothing');
  }

  return (
    <>
      <List id={id} role="listbox" aria-label={t('palette.results')} aria-busy={isSearching}>
        {sections.map((name) => (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset has no place in a listbox.
          <div key={name} role="group" aria-label={t(`palette.sections.${name}`)}>
            <div aria-hidden data-heading>
              {t(`palette.sections.${name}`)}
            </div>
            {commands.filter(({ section }) => section === name).map(option)}
          </div>
        ))}
      </List>
      <Typography
        role="status"
        variant="caption"
        sx={{ px: 2, py: 1, borderTop: hairline, color: color.textSecondary }}
      >
        {status()}
      </Typography>
    </>
  );
}
