import { Button } from '@kerbside/ui';
import { Crosshair } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Vehicle } from '../fleet/use-fleet';
import { placeOf } from './map-jobs';
import type { MapScreen } from './use-map-screen';

export function FollowButton({ vehicle, followedId, follow }: MapScreen & { vehicle: Vehicle }) {
  const { t } = useTranslation('mf-map');
  const isFollowed = followedId === vehicle.id;
  if (!placeOf(vehicle)) return null;
  return (
    <Button startIcon={<Crosshair />} onClick={() => follow(isFollowed ? null : vehicle.id)}>
      {t(isFollowed ? 'map.vehicle.stopFollowing' : 'map.vehicle.follow')}
    </Button>
  );
}
