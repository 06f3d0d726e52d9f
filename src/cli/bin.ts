#!/usr/bin/env node
// Loading a thousand modules is most of what a short command costs, so those run from the few files that
// scripts/build-commands.mjs makes of main.js. A server runs on the installed libraries, and so gets their updates.
const SERVERS = ['serve', 'sandbox'];

await import(SERVERS.includes(process.argv[2] ?? '') ? './main.js' : '../../commands/main.js');
