// Plays a service's cases through the gateway, and has them judged.
//
// A file in services/ is named for its service, and exports:
//   install   answers the folder that holds its programs
//   start     takes a Sandbox and that folder, and answers { config, api, snapshot }: the gateway's
//             entry for it, a direct client, and a read of every record that an undo might touch
//   defaults  options for all of its cases
//   cases     takes { write, api, pass }. It makes new records, and for each case it calls
//             write(label, operationId, args, options)
//
// The options of a write:
//   read        reads its record directly, and answers null if there is none
//   undo        true to undo it, or a function that makes a colleague's edit before the undo
//   meanwhile   makes a colleague's edit between the preview and the approval
//   conflict    that edit is to the same value, so the write must be refused
//   mayRefuse   the service ignores or garbles the request, so a refusal is fair
//   action      why no read could preview it. It then doesn't count as previewable
//   exception   'reset' for an operation's first PATCH that resets top-level fields, or 'overwrite'
//               for its first create over a record that no read finds. In pass 1, such a loss
//               counts as "wrong but flagged" if the outcome reports it. Later, an overwrite counts
//               as "warned" if the preview says that it may happen
//   ignore      fields that the server keeps, each named by the end of its path
//   ignoreItem  tells whether the server keeps an item of a list
//   writeOnly   fields of a request that no read shows
//   references  fields that point at another record, each with the key that identifies it
//   readsAs     for a field of the request, its name in the record
//   envelopes   paths in the record at which a diff's paths may start, besides its top
//   absent      tells whether a record that can still be read has been deleted
import { judgeUndo } from './judge-undo.mjs';
import { judgeWrite } from './judge-write.mjs';

export function optionsOf({ defaults = {} }, own = {}) {
  return { ...defaults, ...own, ignore: [...(defaults.ignore ?? []), ...(own.ignore ?? [])] };
}

/** Answers `{ writes, undos }`, with a verdict for each. */
export async function playPass({ name, service, running, gateway, pass }) {
  const [writes, undos] = [[], []];
  const { api, snapshot } = running;

  async function undoOf(written, original, options) {
    if (written?.status !== 'Applied') {
      return { verdict: 'refused', notes: [], refusal: 'Its write was not applied.' };
    }
    const snapshots = { original, written: await snapshot() };
    if (options.undo !== true) await options.undo();
    snapshots.current = await snapshot();
    const { id, refusal } = await gateway.proposeUndo(written.id);
    const change = id && (await gateway.approve(id));
    snapshots.undone = await snapshot();
    return { change, refusal, ...judgeUndo(change, snapshots, options) };
  }

  async function write(label, operationId, args, own) {
    const options = optionsOf(service, own);
    const original = options.undo && (await snapshot());
    const reads = { previewed: await options.read?.() };
    const { id, refusal } = await gateway.propose(`${name}_${operationId}`, args);
    if (id) await options.meanwhile?.();
    reads.before = await options.read?.();
    const change = id && (await gateway.approve(id));
    reads.after = await options.read?.();
    const isExcused = pass === 1 && !!options.exception;
    const judged = judgeWrite(change, reads, { ...options, isExcused });
    writes.push({ label, change, refusal, isAction: !!options.action, ...judged });
    if (options.undo) undos.push({ label, ...(await undoOf(change, original, options)) });
  }

  await gateway.newAgent(`Pass ${pass}`);
  await service.cases({ write, api, pass });
  return { writes, undos };
}
