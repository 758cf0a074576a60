import { z } from 'zod';
import type { Organisation } from '../../platform/actor';
import { idSchema } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';

export const hasChecks = ({ features }: Organisation) => features.includes('vehicle_checks');

export const reading = {
  tag: 'Vehicle checks',
  internal: true,
  caller: userCaller,
  feature: 'vehicle_checks',
  permission: 'vehicle_checks.view',
} as const;

export const managing = { ...reading, permission: 'vehicle_checks.manage' } as const;

export const params = z.object({ id: idSchema });
