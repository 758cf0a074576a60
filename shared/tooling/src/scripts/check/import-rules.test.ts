import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { rootPath } from '../workspace/paths';

const packages = [
  'shell',
  'mf-jobs',
  'mf-map',
  'server',
  'solver',
  'shared/ui',
  'shared/domain',
  'shared/tooling',
];

/** A file, what it imports, and the rule that this breaks. */
const cases: [string, string, string | undefined][] = [
  ['mf-jobs/src/a.ts', '@kerbside/ui', undefined],
  ['shared/ui/src/a.ts', '@kerbside/domain', undefined],
  ['server/src/a.ts', '@kerbside/solver', undefined],
  ['mf-routing/src/a.ts', '@kerbside/solver', undefined],
  ['mf-jobs/build.config.ts', '@kerbside/tooling', undefined],
  ['mf-jobs/src/b.ts', '@kerbside/mf-map', 'apps-import-only-shared'],
  ['mf-jobs/src/c.ts', '@kerbside/shell', 'apps-import-only-shared'],
  ['shell/src/a.ts', '@kerbside/mf-jobs', 'apps-import-only-shared'],
  ['driver/src/a.ts', '@kerbside/server', 'apps-import-only-shared'],
  ['mf-map/src/a.ts', '@kerbside/solver', 'solver-is-for-server-and-routing'],
  ['shared/ui/src/b.ts', '@kerbside/shell', 'shared-imports-only-shared'],
  ['shared/domain/src/a.ts', '@kerbside/ui', 'pure-packages-stand-alone'],
  ['solver/src/a.ts', '@kerbside/server', 'pure-packages-stand-alone'],
  ['shared/domain/src/b.ts', 'node:fs', 'pure-packages-do-no-io'],
  ['shared/domain/src/c.ts', 'react', 'pure-packages-do-no-io'],
  ['server/src/b.ts', '@kerbside/ui', 'server-imports-only-solver-and-domain'],
  ['server/src/features/credentials/a.ts', '../../platform/database/unscoped', undefined],
  ['server/src/features/proofs/a.ts', '../../platform/database/unscoped', 'features-stay-inside-a-tenant'],
  ['server/src/features/jobs/a.ts', '../proofs/a', 'jobs-know-no-subscriber'],
  ['mf-jobs/src/d.ts', '../../shared/ui/src/index', 'no-paths-into-other-packages'],
  ['mf-jobs/src/e.ts', '@kerbside/tooling', 'product-imports-no-test-code'],
  ['mf-jobs/src/f.ts', 'react-router', 'one-router'],
  ['mf-jobs/src/g.ts', './missing', 'no-unresolved-imports'],
  ['mf-jobs/src/h.ts', './i', 'no-cycles'],
];

let folder: string;
let violations: { from: string; rule: { name: string } }[];

function write(path: string, contents: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), contents);
}

// A small workspace, linked as pnpm links one, under the real rules.
beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'kerbside-imports-'));
  for (const library of ['react', 'react-router']) write(`node_modules/${library}/index.js`, '');
  mkdirSync(join(folder, 'node_modules/@kerbside'));
  for (const path of packages) {
    write(`${path}/package.json`, JSON.stringify({ exports: './src/index.ts' }));
    write(`${path}/src/index.ts`, 'export {};');
    symlinkSync(join(folder, path), join(folder, 'node_modules/@kerbside', path.replace('shared/', '')));
  }
  for (const [path, target] of cases) write(path, `import '${target}';`);
  write('server/src/platform/database/unscoped.ts', 'export {};');
  write('mf-jobs/src/i.ts', `import './h';`);

  const args = [
    '--config',
    rootPath('.dependency-cruiser.js'),
    '--output-type=json',
    ...cases.map(([path]) => path),
  ];
  const depcruise = rootPath('shared/tooling/node_modules/.bin/depcruise');
  violations = JSON.parse(spawnSync(depcruise, args, { cwd: folder, encoding: 'utf8' }).stdout).summary
    .violations;
});

afterAll(() => rmSync(folder, { recursive: true }));

it.each(cases)('%s importing %s breaks the rule: %s', (path, _target, rule) => {
  const broken = violations.filter(({ from }) => from === path).map((violation) => violation.rule.name);
  expect(broken).toEqual(rule ? [rule] : []);
});
