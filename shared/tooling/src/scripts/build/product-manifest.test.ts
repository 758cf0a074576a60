import { readFileSync } from 'node:fs';
import { readManifest } from '../workspace/packages';
import { rootPath } from '../workspace/paths';

function readCatalog(): Record<string, string> {
  const section = /^catalog:\n((?: .*\n)+)/m.exec(readFileSync(rootPath('pnpm-workspace.yaml'), 'utf8'))?.[1];
  const entries = section?.replaceAll(/["']/g, '').matchAll(/^ +(\S+): (\S+)$/gm) ?? [];
  return Object.fromEntries([...entries].map(([, name, version]) => [name, version]));
}

describe('the product, which plain npm must be able to install', () => {
  it.each(['dependencies', 'optionalDependencies'] as const)(
    "has exactly the server's %s, at the catalog's versions",
    (kind) => {
      const catalog = readCatalog();
      const libraries = Object.keys(readManifest('server')[kind] ?? {}).filter(
        (name) => !name.startsWith('@kerbside/'),
      );
      expect(readManifest('')[kind]).toStrictEqual(
        Object.fromEntries(libraries.map((name) => [name, catalog[name]])),
      );
    },
  );

  it("uses none of pnpm's own protocols", () => {
    expect(JSON.stringify(readManifest(''))).not.toMatch(/"(catalog|workspace):/);
  });
});
