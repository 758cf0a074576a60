#!/usr/bin/env node
import { register } from 'tsx/esm/api';

register();
const { buildPackage } = await import('../src/webpack/build-package.ts');
await buildPackage(process.cwd(), process.argv.slice(2));
