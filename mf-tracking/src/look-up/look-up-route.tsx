import { useNavigate, useParams } from 'react-router-dom';
import { LookUpPage } from './look-up-page';

export function LookUpRoute() {
  return <LookUpPage organisationId={useParams().t ?? ''} onFound={useNavigate()} />;
}
