import { errorMessage } from '@kerbside/platform';
import { Button, useToast } from '@kerbside/ui';
import { RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useRepostWebhooksMutation } from '../generated/endpoints';

export function RepostButton({ ids, onDone }: { ids: string[]; onDone?(): void }) {
  const { t } = useTranslation('mf-settings');
  const toast = useToast();
  const [repost, { isLoading }] = useRepostWebhooksMutation();

  async function send() {
    const { data, error } = await repost({ body: { data: { ids } } });
    if (!data) return toast({ message: errorMessage(error), severity: 'error' });
    toast({ message: t('webhooks.reposted', { count: data.data.count }) });
    onDone?.();
  }

  return (
    <Button startIcon={<RotateCw />} loading={isLoading} onClick={send} sx={{ flexShrink: 0 }}>
      {t('webhooks.repost', { count: ids.length })}
    </Button>
  );
}
