import { useTranslation } from 'react-i18next';
import type { Group, UpdateGroupApiArg } from '../../generated/endpoints';

export type GroupChange = UpdateGroupApiArg['body']['data'];

export interface GroupTabProps {
  group: Group;
  save(change: GroupChange): Promise<{ error?: unknown }>;
}

export function useGroupWording() {
  const { t } = useTranslation('mf-settings');
  return {
    t,
    field: (name: string) => ({ name, label: t(`groups.fields.${name}`) }),
    section: (name: string) => ({
      title: t(`groups.sections.${name}.title`),
      description: t(`groups.sections.${name}.description`),
    }),
  };
}
