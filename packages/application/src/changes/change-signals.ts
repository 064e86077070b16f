import { Injectable } from '@nestjs/common';

type Listener = (changeId: string, eventType: string) => void;

/** Says that a change has moved, here or on another replica. A signal can be lost, so poll too. */
@Injectable()
export class ChangeSignals {
  private readonly listeners = new Map<string, Set<Listener>>();

  /** Answers with the way to stop listening. */
  listen(tenantId: string, listener: Listener): () => void {
    const listeners = this.listeners.get(tenantId) ?? new Set();
    this.listeners.set(tenantId, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  send(tenantId: string, changeId: string, eventType: string): void {
    for (const listener of this.listeners.get(tenantId) ?? []) listener(changeId, eventType);
  }
}
