export * from './authoring.js';
export { defaultFamilies, printSdl } from './default-families.js';
export * from './families/index.js';
export { type Gateway, startGateway } from './gateway.js';
export type { Limits } from './engine/limits.js';
export type { GatewayOptions } from './options.js';
export type { SourceOptions } from './sources/fleet.js';
