import { bundleWorkers } from '@kerbside/tooling/bundle-server';

export async function setup(): Promise<void> {
  await bundleWorkers();
}
