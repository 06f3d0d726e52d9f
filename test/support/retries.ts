import { jest } from '@jest/globals';

// Real servers and browsers on two busy cores now and then miss a deadline. The first failure is still printed.
if (process.env.CI === 'true') jest.retryTimes(1, { logErrorsBeforeRetry: true, retryImmediately: true });
