import { runCommand } from './workspace/run-command';
import { ScriptError } from './workspace/script-error';

// In order: the endpoints are made from the OpenAPI document.
const generators = ['server/src/write-openapi.ts', 'shared/tooling/src/endpoints/generate-endpoints.ts'];

export async function generate(): Promise<void> {
  for (const generator of generators) {
    const { ok, output } = await runCommand(['tsx', generator], { quiet: true });
    if (!ok) throw new ScriptError(`${output}\n${generator} failed.`);
  }
}
