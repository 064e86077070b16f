import { useEffect, useState } from 'react';
import { apiBase } from './addresses';
import { queryClient, SESSION } from './query-client';

const CHANGES = { queryKey: ['changes'] };
const DEBOUNCE_MS = 250;
const LONGEST_REST_MS = 3000;
const RECONNECT_MS = 3000;

/** Runs one refetch at a time, and always one after the last event. */
function refetcher(): () => void {
  let wanted = false;
  let running = false;
  async function run(): Promise<void> {
    running = true;
    let rest = DEBOUNCE_MS;
    while (wanted) {
      await new Promise((resolve) => setTimeout(resolve, rest));
      wanted = false;
      // A fetch in flight may predate the event and is not restarted, so refetch again.
      wanted ||= queryClient.isFetching(CHANGES) > 0;
      const began = performance.now();
      void queryClient.invalidateQueries({ queryKey: SESSION }, { cancelRefetch: false });
      await queryClient.invalidateQueries(CHANGES, { cancelRefetch: false });
      // A large plan is slow to fetch, and watching it must leave the gateway time to apply it.
      rest = Math.min(Math.max(DEBOUNCE_MS, 3 * (performance.now() - began)), LONGEST_REST_MS);
    }
    running = false;
  }
  return () => {
    wanted = true;
    if (!running) void run();
  };
}

/** Refetches changes on each server event. Returns whether the stream is connected. */
export function useLiveChanges(seesChanges: boolean): boolean {
  const [connected, setConnected] = useState(true);
  useEffect(() => {
    if (!seesChanges) return;
    const refetch = refetcher();
    let source: EventSource | undefined;
    let timer: number | undefined;
    function disconnect(): void {
      source?.close();
      clearTimeout(timer);
    }
    function connect(): void {
      disconnect();
      // A browser allows six connections to a host, so hidden tabs disconnect.
      if (document.hidden) return;
      source = new EventSource(`${apiBase}/changes/events`);
      source.onmessage = refetch;
      source.onopen = () => {
        setConnected(true);
        refetch();
      };
      source.onerror = () => {
        disconnect();
        setConnected(false);
        void queryClient.invalidateQueries({ queryKey: SESSION });
        timer = window.setTimeout(connect, RECONNECT_MS);
      };
    }
    connect();
    document.addEventListener('visibilitychange', connect);
    return () => {
      disconnect();
      document.removeEventListener('visibilitychange', connect);
    };
  }, [seesChanges]);
  return connected;
}
