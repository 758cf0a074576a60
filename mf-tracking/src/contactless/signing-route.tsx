import { useParams } from 'react-router-dom';
import { SigningPage } from './signing-page';

export function SigningRoute() {
  return <SigningPage token={useParams().token ?? ''} />;
}
