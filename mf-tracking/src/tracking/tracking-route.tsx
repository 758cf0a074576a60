import { useParams } from 'react-router-dom';
import { TrackingPage } from './tracking-page';

export function TrackingRoute() {
  const { t = '', k = '' } = useParams();
  return <TrackingPage link={{ t, k }} />;
}
