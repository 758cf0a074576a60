import { jestWorkspace } from './shared/tooling/src/jest/jest-preset.js';

export default jestWorkspace();
