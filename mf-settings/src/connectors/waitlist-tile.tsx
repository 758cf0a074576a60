import { serviceLabelKey, type WaitlistService } from '@kerbside/domain/connectors/connector';
import { Box, Button, color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useJoinWaitlistMutation, useLeaveWaitlistMutation } from '../generated/endpoints';
import { row, tile } from './tile';
import { useFailureToast } from './use-failure-toast';

export function WaitlistTile({ service, isJoined }: { service: WaitlistService; isJoined: boolean }) {
  const { t } = useTranslation('mf-settings');
  const [join] = useJoinWaitlistMutation();
  const [leave] = useLeaveWaitlistMutation();
  const report = useFailureToast();
  const name = t(serviceLabelKey(service));
  const action = isJoined ? 'leave' : 'join';
  return (
    <Box component="li" sx={{ ...tile, ...row, py: 1, minHeight: 56 }}>
      <Box sx={{ flex: 1 }}>
        <Typography variant="subtitle2" component="h3">
          {name}
        </Typography>
        {isJoined && (
          <Typography variant="caption" component="p" sx={{ color: color.textSecondary }}>
            {t('connectors.waitlist.joined')}
          </Typography>
        )}
      </Box>
      <Button
        variant="text"
        aria-label={t(`connectors.waitlist.${action}For`, { name })}
        onClick={() => report((isJoined ? leave : join)({ service }))}
      >
        {t(`connectors.waitlist.${action}`)}
      </Button>
    </Box>
  );
}
