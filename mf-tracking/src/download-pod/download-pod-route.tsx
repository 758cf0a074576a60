import { useParams } from 'react-router-dom';
import { DownloadPodPage } from './download-pod-page';

export function DownloadPodRoute() {
  return <DownloadPodPage podKey={useParams().key ?? ''} />;
}
