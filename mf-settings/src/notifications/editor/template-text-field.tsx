import { TEXT_LIMITS, type TemplateText } from '@kerbside/domain/notifications/template';
import { Box, Button, Dropdown, TextField } from '@kerbside/ui';
import { useField } from 'formik';
import { Braces } from 'lucide-react';
import { useMemo, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useTemplateWording } from './use-template-wording';
import { VariableList } from './variable-list';

/** A text that can hold variables, with a list that puts one in at the caret. */
export function TemplateTextField({ name, minRows }: { name: TemplateText; minRows?: number }) {
  const { t, field } = useTemplateWording();
  const [{ value }, , { setValue }] = useField<string>(name);
  const input = useRef<HTMLTextAreaElement>(null);
  const inputProps = useMemo(() => ({ ref: input, maxLength: TEXT_LIMITS[name] }), [name]);
  const hasCaret = useRef(false);
  const props = field(name);

  function insert(code: string) {
    const caret = hasCaret.current ? input.current : null;
    const [start, end] = [caret?.selectionStart ?? value.length, caret?.selectionEnd ?? value.length];
    flushSync(() => void setValue(value.slice(0, start) + code + value.slice(end)));
    input.current?.focus();
    input.current?.setSelectionRange(start + code.length, start + code.length);
  }

  const listLabel = t('notifications.variables.insertInto', { label: props.label });
  return (
    <Box sx={{ position: 'relative' }}>
      <Box
        onFocus={() => {
          hasCaret.current = true;
        }}
      >
        <TextField
          {...props}
          autoComplete="off"
          multiline={minRows !== undefined}
          minRows={minRows}
          inputProps={inputProps}
        />
      </Box>
      <Box
        sx={{
          position: 'absolute',
          top: -6,
          right: 0,
          '& [role=dialog]': { left: 'auto !important', right: 0 },
        }}
      >
        <Dropdown
          label={listLabel}
          width={380}
          trigger={(trigger) => (
            <Button {...trigger} variant="text" size="small" aria-label={listLabel} startIcon={<Braces />}>
              {t('notifications.variables.insert')}
            </Button>
          )}
        >
          {(close) => (
            <VariableList
              onChoose={(code) => {
                close();
                insert(code);
              }}
            />
          )}
        </Dropdown>
      </Box>
    </Box>
  );
}
