import { type Fact, keyOf } from './facts/fact';
import { factInWords } from './facts/fact-words';
import { memberOf, typesOf } from './records/json-schema';
import type { WriteModel } from './write-model';

/** What a model has settled about its operation, and what only a write can show, as phrases. */
export function knownAndUnknown(model: WriteModel): { known: string[]; unknown: string[] } {
  const { effect } = model.facts;
  if (effect.kind === 'arguments') {
    const isChecked = model.readsRecord || model.facts.operation === 'CREATE';
    return { known: [], unknown: isChecked ? [] : ['no read shows its record'] };
  }
  const configured = effect.configured.map(({ name, path }) =>
    model.knowledge.of(name, path?.split('.')),
  );
  const facts = [
    ...new Map([...relevantFacts(model), ...configured].map((it) => [keyOf(it), it])).values(),
  ];
  const words = (isKnown: boolean): string[] =>
    facts.filter((it) => (it.basis !== 'assumed') === isKnown).map(factInWords);
  const isBlindCreate = effect.address.lookUps?.length === 0;
  return {
    known: [...(effect.kind === 'json-patch' ? ['the body is a JSON Patch'] : []), ...words(true)],
    unknown: [
      ...(isBlindCreate ? ['no read tells whether its record exists already'] : []),
      ...words(false),
    ],
  };
}

function relevantFacts({ facts, fields, knowledge }: WriteModel): Fact[] {
  if (facts.effect.kind === 'delete') return [knowledge.of('delete')];
  if (!fields || fields.behaviour.effect.address.lookUps?.length === 0) return [];
  const { behaviour, record } = fields;
  const { effect, replacesWhole } = behaviour;
  if (effect.address.lookUps) return [behaviour.ifPresent];
  const mayHold = (type: string): boolean =>
    record.writable.length === 0 ||
    record.writable.some((it) => typesOf(memberOf(record.schema, it)).includes(type));
  return [
    ...(effect.method === 'POST' ? [behaviour.ifPresent] : []),
    behaviour.put,
    ...(mayHold('object') ? [behaviour.object([], replacesWhole)] : []),
    ...(mayHold('array') && !behaviour.isStrategic
      ? [behaviour.list([], [], [], replacesWhole)]
      : []),
    behaviour.nulls([], replacesWhole),
  ];
}
