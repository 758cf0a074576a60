import { checkModifier } from '@kerbside/domain/pricing/check-rules';
import { BLANK_CARD, type Modifier, wholeModifier } from '@kerbside/domain/pricing/rate-card';
import { useProfile } from '@kerbside/platform';
import { useTranslation } from 'react-i18next';
import {
  type PriceModifier,
  useCreatePriceModifierMutation,
  useDeletePriceModifierMutation,
  useTryPriceModifierQuery,
  useUpdatePriceModifierMutation,
} from '../generated/endpoints';
import { CalculationTest } from '../rules/calculation-test';
import { type EditorProps, RuleEditor } from '../rules/rule-editor';
import { ModifierFields } from './modifier-fields';
import { modifierValues, readModifier } from './modifier-values';

export function ModifierEditor({ book, model, ...props }: EditorProps<PriceModifier>) {
  const { t } = useTranslation('mf-billing-rates');
  const { weight_unit } = useProfile().current_organization;
  const cardWith = (fields: Omit<Modifier, 'id'>) => ({
    ...BLANK_CARD,
    id: '',
    name: t('rates.test.anyCard'),
    modifiers: [wholeModifier({ ...fields, id: 'tested' }, book.tables)],
  });
  return (
    <RuleEditor
      {...props}
      kind="modifiers"
      initialValues={modifierValues(model, weight_unit)}
      read={readModifier}
      check={checkModifier}
      create={useCreatePriceModifierMutation()[0]}
      update={useUpdatePriceModifierMutation()[0]}
      remove={useDeletePriceModifierMutation()[0]}
      useTrial={useTryPriceModifierQuery}
      preview={(fields) => <CalculationTest card={fields && cardWith(fields)} asksBasePrice />}
    >
      <ModifierFields book={book} id={props.rule?.id} />
    </RuleEditor>
  );
}
