import { jest } from '@jest/globals';

const realNow = Date.now;

/** An API server's timestamps cannot be backdated, so the gateway's clock is put forward. */
export function skipMinutes(minutes: number) {
  jest.spyOn(Date, 'now').mockImplementation(() => realNow() + minutes * 60_000);
}
