import type { FeatureManifest } from '@kerbside/domain/remotes/feature-manifest';
import { z } from 'zod';

const label = z.record(z.string(), z.string());
const path = z.string().startsWith('/');
const requirement = { permission: z.string().optional(), planFeature: z.string().optional() };

export const pointerSchema = z.object({ version: z.string().regex(/^\w[\w.-]*$/) });

// Loose, because a remote may be newer than the server and carry fields that only the shell reads.
export const featureSchema: z.ZodType<FeatureManifest> = z.looseObject({
  name: z.string(),
  version: z.string(),
  contract: z.int(),
  routes: z.array(
    z.looseObject({
      ...requirement,
      path,
      title: label,
      menu: z.string().optional(),
      isPublic: z.boolean().optional(),
    }),
  ),
  menu: z.array(
    z.looseObject({
      ...requirement,
      id: z.string(),
      label,
      to: path.optional(),
      parent: z.string().optional(),
      icon: z.string(),
      order: z.number(),
    }),
  ),
  slots: z.array(z.looseObject({ ...requirement, slot: z.string() })),
});
