// Tests the cases themselves. A refusal counts against the gateway only if the request was valid.
import { $RefParser } from '@apidevtools/json-schema-ref-parser';
import { optionsOf } from './cases.mjs';
import { isSame, pathsThatDiffer } from './values.mjs';
import { View } from './view.mjs';

function requestOf(document, operationId, { body, ...parameters }) {
  for (const [template, operations] of Object.entries(document.paths)) {
    const method = Object.keys(operations).find((it) => operations[it].operationId === operationId);
    if (!method) continue;
    const path = template.replace(/{(.+?)}/g, (_, name) => encodeURIComponent(parameters[name]));
    const rest = Object.entries(parameters).filter(([name]) => !template.includes(`{${name}}`));
    const query = rest.flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
    const search = query.length > 0 ? `?${new URLSearchParams(query)}` : '';
    return [method.toUpperCase(), path + search, body];
  }
  throw new Error(`The document has no operation ${operationId}.`);
}

/** Sends each case's request with no gateway. Answers what it `moved`, or else a `problem`. */
export async function playDirectly({ service, running: { api, config, snapshot }, pass }) {
  const document = await $RefParser.parse(config.openapi);
  const results = [];

  async function send(operationId, args, options) {
    const view = new View(options);
    const before = await options.read?.();
    const original = options.undo && (await snapshot());
    await api(...requestOf(document, operationId, args));
    if (options.undo && isSame(view.of(original), view.of(await snapshot()))) {
      throw new Error("The snapshot doesn't show this write, so any undo of it would pass.");
    }
    if (!options.read) return 'nothing that is read';
    const after = await options.read();
    if (!before !== !after) return 'the whole record';
    const paths = pathsThatDiffer(view.of(before), view.of(after));
    if (paths.length === 0 && !options.mayRefuse) throw new Error('The record stayed as it was.');
    return paths.map((path) => path.join('.')).join(', ') || 'nothing';
  }

  async function write(label, operationId, args, own) {
    await send(operationId, args, optionsOf(service, own)).then(
      (moved) => results.push({ label, moved }),
      (error) => results.push({ label, problem: error.message }),
    );
  }

  await service.cases({ write, api, pass });
  return results;
}
