const app = '(shell|driver|mf-[^/]+)';
const anyPackage = '^(shell|driver|mf-[^/]+|shared/[^/]+|server|solver|e2e)/';
const testCode = ['\\.(test|spec|stories)\\.tsx?$', '/(testing|bench)/', '^e2e/'];

const rules = [
  {
    name: 'apps-import-only-shared',
    comment: 'Apps are released apart. They meet through slots, typed links and the API.',
    from: { path: `^${app}/` },
    to: { path: anyPackage, pathNot: ['^$1/', '^shared/', '^solver/'] },
  },
  {
    name: 'solver-is-for-server-and-routing',
    from: { path: `^${app}/`, pathNot: '^mf-routing/' },
    to: { path: '^solver/' },
  },
  {
    name: 'shared-imports-only-shared',
    from: { path: '^shared/' },
    to: { path: anyPackage, pathNot: '^shared/' },
  },
  {
    name: 'server-imports-only-solver-and-domain',
    from: { path: '^server/' },
    to: { path: anyPackage, pathNot: '^(server|solver|shared/domain|shared/tooling)/' },
  },
  {
    name: 'features-stay-inside-a-tenant',
    comment: 'Only the look-up of credentials may see every organisation. Use a tenant transaction.',
    from: { path: '^server/', pathNot: ['^server/src/(platform|features/credentials)/', ...testCode] },
    to: { path: '^server/src/platform/database/unscoped' },
  },
  {
    name: 'jobs-know-no-subscriber',
    comment: 'Other features call the use cases of jobs, or subscribe to their queue entries.',
    from: { path: '^server/src/features/jobs/', pathNot: testCode },
    to: {
      path: '^server/src/features/',
      pathNot:
        '^server/src/features/((jobs|credentials|files)/|job-settings/read-job-settings|vehicles/(vehicle-access|tables))',
    },
  },
  {
    name: 'pure-packages-stand-alone',
    from: { path: '^(shared/domain|solver)/' },
    to: { path: anyPackage, pathNot: ['^$1/', '^shared/domain/'] },
  },
  ...[{ dependencyTypes: ['core'] }, { path: 'node_modules/react(-dom)?/' }].map((to) => ({
    name: 'pure-packages-do-no-io',
    comment: 'The domain and the solver run in the browser and on the server alike.',
    from: { path: '^(shared/domain|solver)/src/', pathNot: testCode },
    to,
  })),
  {
    name: 'no-paths-into-other-packages',
    comment: 'Import a package by its name, so that its exports and the build cache both see it.',
    from: { path: anyPackage },
    to: { path: anyPackage, pathNot: '^$1/', dependencyTypes: ['local'] },
  },
  {
    name: 'product-imports-no-test-code',
    from: { path: '/src/', pathNot: [...testCode, '^shared/tooling/'] },
    to: { path: [...testCode, '^shared/tooling/'], pathNot: 'node_modules/' },
  },
  {
    name: 'one-router',
    comment: 'Only react-router-dom is shared between the shell and the remotes.',
    from: {},
    to: { path: '(^|node_modules/)react-router(/|$)' },
  },
  { name: 'no-unresolved-imports', from: {}, to: { couldNotResolve: true } },
  {
    name: 'no-cycles',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'type-import', 'dynamic-import'] } },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '/(\\.cache|test-results|playwright-report)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
