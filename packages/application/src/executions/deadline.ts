import { ToolError } from '@countersign/domain';

/** Stops waiting for a module's code, which can't be stopped itself. */
export async function within<Value>(
  ms: number,
  work: (deadline: { readonly signal: AbortSignal }) => Promise<Value>,
): Promise<Value> {
  const abort = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(() => (reject(new ToolError('It took too long.')), abort.abort()), ms);
  });
  try {
    return await Promise.race([work(abort), overdue]);
  } finally {
    clearTimeout(timer);
  }
}
