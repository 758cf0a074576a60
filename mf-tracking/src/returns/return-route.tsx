import { useParams } from 'react-router-dom';
import { ReturnPage } from './return-page';

export function ReturnRoute() {
  return <ReturnPage returnKey={useParams().key ?? ''} />;
}
