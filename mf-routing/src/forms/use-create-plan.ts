import { toApiError } from '@kerbside/api';
import { links, showFormErrors } from '@kerbside/platform';
import type { FormikHelpers } from 'formik';
import { useNavigate } from 'react-router-dom';
import { type CreateRoutePlanApiArg, useCreateRoutePlanMutation } from '../generated/endpoints';
import { useObjections } from '../plan/objections';

type NewPlan = CreateRoutePlanApiArg['body']['data'];

/** The forms have one route, or none of a route's fields. */
export function withFlatFields(error: unknown) {
  const refusal = toApiError(error);
  return {
    ...refusal,
    errors: refusal.errors.map((each) => ({ ...each, field: each.field.replace(/^routes\.\d+\./, '') })),
  };
}

/** Starts a plan and opens it. Submitting the same values again goes ahead despite the objections to them. */
export function useCreatePlan<Values>(toPlan: (values: Values) => NewPlan, onDone: () => void) {
  const navigate = useNavigate();
  const [createPlan] = useCreateRoutePlanMutation();
  const objections = useObjections();
  return {
    objectionsTo: objections.to,
    async submit(values: Values, form: FormikHelpers<Values>) {
      form.setStatus(undefined);
      const force = objections.to(values).length > 0;
      const { data: reply, error } = await createPlan({ body: { data: { ...toPlan(values), force } } });
      if (reply) {
        onDone();
        void navigate(links.plan(reply.data));
      } else if (!objections.note(values, error)) showFormErrors(withFlatFields(error), values, form);
    },
  };
}
