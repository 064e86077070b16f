import { executionAsyncResource } from 'node:async_hooks';

/**
 * One entry of `process.nextTick`'s queue, exported only so that it stays alive. If a full
 * collection finds none, V8 forgets their shape, and builds every later one the slow way: a
 * twentieth of a read's time. Loading the gateway causes such a collection, so import this first.
 */
export const keptTick: object[] = [];

process.nextTick(() => keptTick.push(executionAsyncResource()));
