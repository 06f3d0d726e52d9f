export { type Gateway, startGateway } from './server/gateway.js';
export type { Limits } from './server/limits.js';
export type { GatewayOptions } from './server/options.js';
export { printSdl } from './server/schema.js';
export type { SourceOptions } from './sources/fleet.js';
