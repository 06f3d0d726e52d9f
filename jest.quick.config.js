import base from './jest.config.js';
import { MAIN_FILES } from './test/support/suites.js';

export default { ...base, testMatch: MAIN_FILES.map((file) => `<rootDir>/${file}`) };
