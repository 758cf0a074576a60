#!/usr/bin/env node
import jest from 'jest';
import { jestProject } from '../src/jest/jest-preset.js';

const config = jestProject(process.cwd());
await jest.run(['--config', JSON.stringify(config), ...process.argv.slice(2)]);
