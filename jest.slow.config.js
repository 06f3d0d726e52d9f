import base from './jest.config.js';
import { MAIN_FILES } from './test/support/suites.js';

export default { ...base, testPathIgnorePatterns: [...base.testPathIgnorePatterns, ...MAIN_FILES] };
