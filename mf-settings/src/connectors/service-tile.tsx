import { serviceLabelKey } from '@kerbside/domain/connectors/connector';
import { Box, Button, color, DetailList, Dialog, Stack, Typography } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connectors } from '../generated/endpoints';
import { InstallDialog } from './install-dialog';
import { isBooks, ServiceIcon } from './looks';
import { row, TileTitle, tile } from './tile';

type Offer = Connectors['services'][number];

function AppInfo({ service, onClose }: Pick<Offer, 'service'> & { onClose(): void }) {
  const { t } = useTranslation('mf-settings');
  const details = ['reads', 'writes', 'needs'].map((part) => ({
    label: t(`connectors.info.${part}`),
    value: t(`connectors.services.${service}.${part}`),
  }));
  return (
    <Dialog
      title={t(serviceLabelKey(service))}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t('ui:close')}</Button>}
    >
      <Stack sx={{ gap: 2 }}>
        <Typography>{t(`connectors.services.${service}.summary`)}</Typography>
        <DetailList
          details={[
            ...details,
            { label: t('connectors.info.leaving'), value: t('connectors.info.leavingText') },
          ]}
        />
      </Stack>
    </Dialog>
  );
}

export function ServiceTile({ offer, isInstalled }: { offer: Offer; isInstalled: boolean }) {
  const { t } = useTranslation('mf-settings');
  const [dialog, setDialog] = useState<'info' | 'install'>();
  const { service, unavailable } = offer;
  const name = t(serviceLabelKey(service));
  const close = () => setDialog(undefined);
  const action = isInstalled ? (isBooks(service) ? 'installed' : 'another') : 'open';
  return (
    <Box
      component="li"
      aria-label={name}
      sx={{ ...tile, display: 'grid', gridTemplateRows: 'auto 1fr auto', gap: 1.5 }}
    >
      <TileTitle
        icon={<ServiceIcon service={service} />}
        title={name}
        detail={t(`connectors.kinds.${isBooks(service) ? 'books' : 'shop'}`)}
      />
      <div>
        <Typography variant="body2">{t(`connectors.services.${service}.summary`)}</Typography>
        {unavailable && (
          <Typography variant="caption" component="p" sx={{ mt: 1, color: color.textSecondary }}>
            {t(`connectors.unavailable.${unavailable}`)}
          </Typography>
        )}
      </div>
      <Box sx={row}>
        <Button
          disabled={Boolean(unavailable) || action === 'installed'}
          onClick={() => setDialog('install')}
        >
          {t(`connectors.install.${action}`)}
        </Button>
        <Button variant="text" onClick={() => setDialog('info')}>
          {t('connectors.info.open')}
        </Button>
      </Box>
      {dialog === 'info' && <AppInfo service={service} onClose={close} />}
      {dialog === 'install' && <InstallDialog service={service} onClose={close} />}
    </Box>
  );
}
