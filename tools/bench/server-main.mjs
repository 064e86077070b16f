// Runs one file of servers/ and answers each message from its parent with this process's own usage.
import { once } from 'node:events';
import { GCProfiler } from 'node:v8';
import { Worker } from 'node:worker_threads';

const [name, options, dataDir] = process.argv.slice(2);
const { start } = await import(`./servers/${name}.mjs`);
const { close, counters, ...about } = await start(JSON.parse(options), dataDir);

// The system's own peak would be that of the start. A thread samples even while the main one is busy.
const watchedPeak = new Float64Array(new SharedArrayBuffer(8));
const WATCHER = `const peak = require('node:worker_threads').workerData;
  setInterval(() => (peak[0] = Math.max(peak[0], process.memoryUsage.rss())), 2);`;

let allocations;

/** The bytes allocated on the heap since the last call: its growth, and all that was collected. */
function takeAllocatedBytes() {
  const collections = allocations?.profiler.stop().statistics ?? [];
  const used = ({ heapStatistics }) => heapStatistics.usedHeapSize;
  const freed = collections.reduce((sum, it) => sum + used(it.beforeGC) - used(it.afterGC), 0);
  const { heapUsed } = process.memoryUsage();
  const bytes = heapUsed - (allocations?.heapUsed ?? heapUsed) + freed;
  allocations = { profiler: new GCProfiler(), heapUsed };
  allocations.profiler.start();
  return bytes;
}

process.on('message', async (message) => {
  if (message === 'allocated') return process.send(takeAllocatedBytes());
  if (message === 'watch')
    await once(new Worker(WATCHER, { eval: true, workerData: watchedPeak }), 'online');
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({
    ...counters,
    cpuMicros: user + system,
    rssBytes: rss,
    heapBytes: heapUsed,
    watchedPeakBytes: watchedPeak[0],
    peakBytes: process.resourceUsage().maxRSS * 1024,
  });
});
process.on('disconnect', async () => {
  await close();
  process.exit();
});
process.send(about);
