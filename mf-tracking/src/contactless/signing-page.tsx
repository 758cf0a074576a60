import { MAX_SIGNER_NAME_LENGTH, type Stroke } from '@kerbside/domain/tracking/contactless';
import { Box, Button } from '@kerbside/ui';
import { SignaturePad } from '@kerbside/ui/signature-pad';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Signing, useGetSigningQuery, useSignContactlessMutation } from '../generated/endpoints';
import { Field, Form, Input, Problem } from '../page/form-parts';
import { Intro, PageFrame } from '../page/page-frame';
import { PendingPage } from '../page/page-states';
import { Sender } from '../page/sender';
import { ItemsCard } from '../tracking/detail-cards';

function SigningForm({ token, signing }: { token: string; signing: Signing }) {
  const { t } = useTranslation('mf-tracking');
  const { sender, type, do_number, items, statement } = signing;
  const [sign, sending] = useSignContactlessMutation();
  const [name, setName] = useState('');
  const [strokes, setStrokes] = useState<Stroke[]>([]);
  const [hasTried, setHasTried] = useState(false);
  const frame = { sender: <Sender sender={sender} />, colour: sender.colour };

  function send() {
    setHasTried(true);
    if (name.trim() && strokes.length > 0) void sign({ token, body: { data: { name, strokes } } });
  }

  if (sending.isSuccess)
    return <PageFrame {...frame} summary={<Intro title={t('signing.done')}>{t('signing.doneWhy')}</Intro>} />;
  return (
    <PageFrame {...frame} summary={<Intro title={t(`signing.${type}`)}>{do_number}</Intro>}>
      <ItemsCard items={items} />
      {statement && <Box sx={{ whiteSpace: 'pre-line' }}>{statement}</Box>}
      <Form
        submitLabel={t('signing.send')}
        sending={sending}
        refusals={{ not_found: t('signing.invalidWhy') }}
        onSubmit={send}
      >
        <Field label={t('signing.name')} problem={hasTried && !name.trim() && t('signing.noName')}>
          {(control) => (
            <Input
              {...control}
              required
              autoComplete="name"
              maxLength={MAX_SIGNER_NAME_LENGTH}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          )}
        </Field>
        <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 0.5 }}>
          <Box
            sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', fontWeight: 500 }}
          >
            {t('proof.signature')}
            <Button
              variant="text"
              disabled={strokes.length === 0}
              onClick={() => setStrokes([])}
              sx={{ fontSize: '1rem' }}
            >
              {t('signing.clear')}
            </Button>
          </Box>
          <SignaturePad label={t('signing.pad')} strokes={strokes} onChange={setStrokes} />
          <Problem>{hasTried && strokes.length === 0 && t('signing.noSignature')}</Problem>
        </Box>
      </Form>
    </PageFrame>
  );
}

export function SigningPage({ token }: { token: string }) {
  const query = useGetSigningQuery({ token });
  if (!query.currentData) return <PendingPage page="signing" query={query} />;
  return <SigningForm key={token} token={token} signing={query.currentData.data} />;
}
