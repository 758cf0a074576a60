import { checkCard } from '@kerbside/domain/pricing/check-rules';
import { wholeCard } from '@kerbside/domain/pricing/rate-card';
import { useProfile } from '@kerbside/platform';
import {
  type RateCard,
  useCreateRateCardMutation,
  useDeleteRateCardMutation,
  useTryRateCardQuery,
  useUpdateRateCardMutation,
} from '../generated/endpoints';
import { CalculationTest } from '../rules/calculation-test';
import { type EditorProps, RuleEditor } from '../rules/rule-editor';
import { CardFields } from './card-fields';
import { cardValues, readCard } from './card-values';

export function CardEditor({ book, model, ...props }: EditorProps<RateCard>) {
  const { weight_unit } = useProfile().current_organization;
  return (
    <RuleEditor
      {...props}
      kind="cards"
      initialValues={cardValues(model, weight_unit)}
      read={readCard}
      check={checkCard}
      create={useCreateRateCardMutation()[0]}
      update={useUpdateRateCardMutation()[0]}
      remove={useDeleteRateCardMutation()[0]}
      useTrial={useTryRateCardQuery}
      preview={(fields) => (
        <CalculationTest card={fields && wholeCard({ ...fields, id: '' }, book.modifiers, book.tables)} />
      )}
    >
      <CardFields book={book} id={props.rule?.id} />
    </RuleEditor>
  );
}
