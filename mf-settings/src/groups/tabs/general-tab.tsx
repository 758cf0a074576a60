import { SettingsForm } from '@kerbside/platform/settings-form';
import { TextField } from '@kerbside/ui';
import { SettingsSection } from '../../frame/settings-section';
import { useRemoveGroupLogoMutation, useSetGroupLogoMutation } from '../../generated/endpoints';
import { LogoEditor } from '../../organisation/logo-editor';
import { nameSchema } from '../name-dialog';
import { type GroupTabProps, useGroupWording } from './group-tab';

export function GeneralTab({ group: { id, name, logo_url }, save }: GroupTabProps) {
  const { t, field, section } = useGroupWording();
  const [setLogo] = useSetGroupLogoMutation();
  const [removeLogo] = useRemoveGroupLogoMutation();
  return (
    <SettingsForm initialValues={{ name }} validationSchema={nameSchema(t)} onSave={(values) => save(values)}>
      <SettingsSection {...section('name')}>
        <TextField {...field('name')} required autoComplete="off" />
      </SettingsSection>
      <SettingsSection {...section('logo')}>
        <LogoEditor
          url={logo_url}
          onUploaded={(uploadId) => setLogo({ id, body: { data: { id: uploadId } } }).unwrap()}
          onRemove={() => removeLogo({ id }).unwrap()}
        />
      </SettingsSection>
    </SettingsForm>
  );
}
