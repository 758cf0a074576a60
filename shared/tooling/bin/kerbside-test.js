#!/usr/bin/env node
import { run } from 'jest';
import { jestProject } from '../src/jest/jest-preset.js';

const config = jestProject(process.cwd());
await run(['--config', JSON.stringify(config), ...process.argv.slice(2)]);
