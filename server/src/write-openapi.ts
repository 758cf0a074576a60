import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { features } from './features/features';
import { createApi } from './platform/http/create-api';
import { registerRoute } from './platform/http/register-route';
import { createLog } from './platform/log';
import type { Services } from './platform/services';

const path = fileURLToPath(new URL('../generated/openapi.json', import.meta.url));

const app = await createApi(createLog('silent'), false);
// No request is served, so no route reaches for a service.
for (const route of features.flatMap((feature) => feature.routes ?? []))
  registerRoute(app, route, {} as Services);
await app.ready();

await mkdir(dirname(path), { recursive: true });
await writeFile(path, `${JSON.stringify(app.swagger(), null, 2)}\n`);
