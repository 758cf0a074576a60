import { INVITATION_DAYS } from '@kerbside/domain/access/invitations';
import { Button, Dialog, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { SecretText } from '../api-key/secret-text';

export function InvitationLinkDialog({
  name,
  link,
  onClose,
}: {
  name: string;
  link: string;
  onClose(): void;
}) {
  const { t } = useTranslation('mf-settings');
  return (
    <Dialog
      title={t('users.link.title', { name })}
      onClose={onClose}
      actions={
        <Button variant="contained" onClick={onClose}>
          {t('users.link.done')}
        </Button>
      }
    >
      <Typography sx={{ mb: 2 }}>{t('users.link.description', { days: INVITATION_DAYS })}</Typography>
      <SecretText text={link} copyLabel={t('users.link.copy')} />
    </Dialog>
  );
}
