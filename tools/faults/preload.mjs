// Loaded into a gateway's process, to signal it at an exact moment of a write.
import { subscribe } from 'node:diagnostics_channel';
import { writeSync } from 'node:fs';

let trap;
process.on('message', (message) => (trap = message));
process.on('disconnect', () => process.exit(1));
process.channel.unref();

const isWrite = ({ method, path }) => method !== 'GET' && path.includes('?mark=');

function triggerTrap(moment, request) {
  if (trap?.moment !== moment || !isWrite(request)) return;
  const { signal } = trap;
  trap = undefined;
  writeSync(1, `${JSON.stringify({ trapped: request.path })}\n`);
  process.kill(process.pid, signal);
}

// `request:create` fires after the gateway's last lease check, and before any byte is sent.
subscribe('undici:request:create', ({ request }) => triggerTrap('before the send', request));
subscribe('undici:request:headers', ({ request }) => triggerTrap('after the send', request));

if (process.env.FAULTS_PLANT === 'second-write') {
  let isPlanted = false;
  subscribe('undici:request:headers', ({ request }) => {
    if (isPlanted || !isWrite(request) || !request.path.includes('/records?')) return;
    isPlanted = true;
    void fetch(`${request.origin}${request.path}`, { method: 'POST', body: '{}' });
  });
}
