import { MAX_WEBHOOK_HEADERS } from '@kerbside/domain/webhooks/webhook-rules';
import { Box, Button, IconButton, TextField } from '@kerbside/ui';
import { FieldArray, useFormikContext } from 'formik';
import { Plus, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { WebhookValues } from './webhook-values';

const row = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr) auto',
  alignItems: 'start',
  gap: 1,
} as const;

export function HeaderFields() {
  const { t } = useTranslation('mf-settings');
  const { webhook_headers: headers } = useFormikContext<WebhookValues>().values;
  return (
    <FieldArray name="webhook_headers">
      {({ push, remove }) => (
        <>
          {[...headers.keys()].map((index) => (
            <Box key={index} sx={row}>
              {['name', 'value'].map((part) => (
                <TextField
                  key={part}
                  name={`webhook_headers.${index}.${part}`}
                  label={t(`webhooks.headers.${part}`, { number: index + 1 })}
                  autoComplete="off"
                  mono
                />
              ))}
              <IconButton
                aria-label={t('webhooks.headers.remove', { number: index + 1 })}
                onClick={() => remove(index)}
                sx={{ mt: 3 }}
              >
                <X />
              </IconButton>
            </Box>
          ))}
          <Button
            startIcon={<Plus />}
            disabled={headers.length >= MAX_WEBHOOK_HEADERS}
            onClick={() => push({ name: '', value: '' })}
            sx={{ justifySelf: 'start' }}
          >
            {t('webhooks.headers.add')}
          </Button>
        </>
      )}
    </FieldArray>
  );
}
