import { usePageTitle } from '@kerbside/platform';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { Button, EmptyState, LoadingState, PageHeader } from '@kerbside/ui';
import { ArrowLeft, SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { Loaded, Scrolling } from '../../frame/settings-page';
import {
  useListNotificationTemplatesQuery,
  useUpdateNotificationTemplateMutation,
} from '../../generated/endpoints';
import { TEMPLATES_PATH } from '../paths';
import { TemplateEditor } from './template-editor';
import { toTemplate, toValues } from './template-values';

export function TemplatePage() {
  const { t } = useTranslation('mf-settings');
  const { id = '' } = useParams();
  const query = useListNotificationTemplatesQuery();
  const [update] = useUpdateNotificationTemplateMutation();
  const template = query.data?.data.find((one) => one.id === id);
  usePageTitle(template?.name);

  function content() {
    // A template that has just been made is not in the list until that has been fetched again.
    if (!template)
      return query.isFetching ? (
        <LoadingState />
      ) : (
        <EmptyState icon={SearchX} title={t('notifications.templates.gone')} />
      );
    return (
      <SettingsForm
        key={id}
        initialValues={toValues(template)}
        onSave={(values) => update({ id, body: { data: toTemplate(values) } })}
      >
        <TemplateEditor />
      </SettingsForm>
    );
  }

  return (
    <>
      <PageHeader
        title={template?.name ?? t('notifications.title')}
        actions={
          <Button component={Link} to={TEMPLATES_PATH} startIcon={<ArrowLeft />}>
            {t('notifications.templates.back')}
          </Button>
        }
      />
      <Scrolling maxWidth={1240}>
        <Loaded query={query}>{content}</Loaded>
      </Scrolling>
    </>
  );
}
