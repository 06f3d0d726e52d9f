import base from './jest.config.js';
import { SLOW_FILES } from './test/support/slow-files.js';

export default { ...base, testPathIgnorePatterns: [...base.testPathIgnorePatterns, ...SLOW_FILES] };
