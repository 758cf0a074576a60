import { StarRating } from '@kerbside/ui/star-rating';
import { useTranslation } from 'react-i18next';
import { Section } from '../layout/section';

interface RatingFieldProps {
  label: string;
  value: number | undefined;
  onChange(rating: number): void;
}

export function RatingField(props: RatingFieldProps) {
  const { t } = useTranslation('driver');
  return (
    <Section title={props.label}>
      <StarRating {...props} nameOf={(count) => t('proof.stars', { count })} />
    </Section>
  );
}
