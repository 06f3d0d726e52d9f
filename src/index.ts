export * from './authoring.js';
export { defaultFamilies, printSdl } from './default-families.js';
export * from './families/index.js';
export type { Config } from './families/declared/config-schema.js';
export { createGateway, type EmbeddedGateway, type Gateway, startGateway } from './gateway.js';
export type { Limits } from './engine/limits.js';
export type { EmbeddedGatewayOptions, GatewayOptions } from './options.js';
export type { SourceOptions } from './sources/fleet.js';
export type { GatewayPlugin, PluginContext, TokenOf, Tokens, User } from './transports/hooks.js';
