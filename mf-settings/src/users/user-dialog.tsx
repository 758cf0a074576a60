import { showFormErrors, useProfile } from '@kerbside/platform';
import { Alert, Box, Button, Dialog, Tabs, useToast } from '@kerbside/ui';
import { Formik } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiKeyPanel } from '../api-key/api-key-panel';
import { type User, useUpdateMemberMutation } from '../generated/endpoints';
import { WebhookForm } from '../webhooks/webhook-form';
import { AccessFields } from './access-fields';
import { type AccessValues, accessSchema } from './access-values';

const TABS = ['general', 'apiKey', 'webhook'] as const;
export type UserTab = (typeof TABS)[number];

/** The webhook's form has its own bar to save, which takes the place of the dialog's foot. */
const flushForm = { mt: -2, mb: -2.5, '& > section + div': { bottom: -20 } } as const;

function accessOf({ role, switches, group_ids, contractor_group_ids, hidden_fields }: User): AccessValues {
  // The owner's form is never shown.
  return {
    role: role === 'owner' ? 'super_admin' : role,
    switches,
    group_ids,
    contractor_group_ids,
    hidden_fields,
  };
}

export function UserDialog({ user, firstTab, onClose }: { user: User; firstTab: UserTab; onClose(): void }) {
  const { t } = useTranslation('mf-settings');
  const toast = useToast();
  const isSelf = useProfile().id === user.id;
  const [tab, setTab] = useState(firstTab);
  const [update] = useUpdateMemberMutation();
  const isOwner = user.role === 'owner';
  const isEditing = tab === 'general' && !isOwner && !isSelf;

  function content(status?: string) {
    if (isOwner && !isSelf) return <Alert severity="info">{t('users.fixed.owner')}</Alert>;
    if (tab === 'apiKey') return <ApiKeyPanel user={user} />;
    if (tab === 'webhook')
      return (
        <Box sx={flushForm}>
          <WebhookForm userId={user.id} />
        </Box>
      );
    if (isSelf) return <Alert severity="info">{t(isOwner ? 'users.fixed.youOwn' : 'users.fixed.you')}</Alert>;
    return (
      <>
        {status && <Alert severity="error">{status}</Alert>}
        <AccessFields />
      </>
    );
  }

  return (
    <Formik
      initialValues={accessOf(user)}
      validationSchema={accessSchema(t)}
      onSubmit={async (values, form) => {
        const { error } = await update({ id: user.id, body: { data: values } });
        if (error) return showFormErrors(error, values, form);
        toast({ message: t('users.form.saved', { name: user.name }) });
        onClose();
      }}
    >
      {({ handleSubmit, isSubmitting, status }) => (
        <Dialog
          title={user.name}
          onClose={onClose}
          onSubmit={handleSubmit}
          actions={
            tab !== 'webhook' && (
              <>
                <Button onClick={onClose}>{t(isEditing ? 'ui:cancel' : 'ui:close')}</Button>
                {isEditing && (
                  <Button type="submit" variant="contained" loading={isSubmitting}>
                    {t('platform:settings.save')}
                  </Button>
                )}
              </>
            )
          }
        >
          <Tabs
            label={t('users.tabs.label')}
            options={TABS.map((value) => ({ value, label: t(`users.tabs.${value}`) }))}
            value={tab}
            onChange={(next) => setTab(next)}
            sx={{ mt: -2, mb: 2 }}
          />
          <Box
            role="tabpanel"
            aria-label={t(`users.tabs.${tab}`)}
            sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}
          >
            {content(status)}
          </Box>
        </Dialog>
      )}
    </Formik>
  );
}
