// Preloaded into the gateway's process, to read what only that process knows. It does nothing until
// asked, and is JavaScript so that no loader adds to the gateway's start or memory.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { Session } from 'node:inspector/promises';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import process from 'node:process';

const REQUESTS = 'http.client.request.start';
const session = new Session();
const delays = monitorEventLoopDelay({ resolution: 1 });
let requests = [];
const record = ({ request }) =>
  requests.push({ path: request.path, at: Number(process.hrtime.bigint()) / 1e6 });

const commands = {
  usage() {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    return { ...process.memoryUsage(), peakRss: maxRSS * 1024, cpuMs: (userCPUTime + systemCPUTime) / 1000 };
  },
  collect() {
    // The second takes what the first one's finalizers let go.
    globalThis.gc();
    globalThis.gc();
    return commands.usage();
  },
  longestStall() {
    const ms = delays.max / 1e6;
    delays.reset();
    // Only from now, so that its timer costs the other scenarios nothing.
    delays.enable();
    return ms;
  },
  startRecording() {
    requests = [];
    subscribe(REQUESTS, record);
  },
  recorded: () => requests,
  stopRecording: () => unsubscribe(REQUESTS, record),
  async startProfile() {
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.start');
  },
  async stopProfile() {
    const { profile } = await session.post('Profiler.stop');
    session.disconnect();
    return profile;
  },
};

process.on('message', async (command) => process.send((await commands[command]()) ?? true));
process.on('disconnect', () => process.exit());
process.channel.unref();
