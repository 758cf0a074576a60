import { checkLookupTable } from '@kerbside/domain/pricing/check-rules';
import { useTranslation } from 'react-i18next';
import {
  type LookupTable,
  useCreateLookupTableMutation,
  useDeleteLookupTableMutation,
  useTryLookupTableQuery,
  useUpdateLookupTableMutation,
} from '../generated/endpoints';
import { useModifierText } from '../modifiers/use-modifier-text';
import { Note, Section } from '../rules/form-parts';
import { type EditorProps, RuleEditor } from '../rules/rule-editor';
import { TableFields } from './table-fields';
import { readTable, tableValues } from './table-values';

export function TableEditor({ book, model, ...props }: EditorProps<LookupTable>) {
  const { t } = useTranslation('mf-billing-rates');
  const text = useModifierText(book.tables);
  const users = book.modifiers.filter(({ id }) => props.rule?.modifier_ids.includes(id));
  return (
    <RuleEditor
      {...props}
      kind="tables"
      initialValues={tableValues(model)}
      read={readTable}
      check={checkLookupTable}
      create={useCreateLookupTableMutation()[0]}
      update={useUpdateLookupTableMutation()[0]}
      remove={useDeleteLookupTableMutation()[0]}
      useTrial={useTryLookupTableQuery}
      preview={() => (
        <Section title={t('rates.columns.used_by')}>
          {users.length === 0 && <Note>{t('rates.tables.unused')}</Note>}
          {users.map((modifier) => (
            <div key={modifier.id}>
              {modifier.name}
              <Note>{text.effect(modifier)}</Note>
            </div>
          ))}
        </Section>
      )}
    >
      <TableFields isNew={!props.rule} />
    </RuleEditor>
  );
}
