import type { FactName, Statement } from './fact';
import { keysIn, settingsFor } from './fact-settings';

/** For each fact, the subject of a sentence and its ending for each value. `%` is the path. */
const WORDS: Record<FactName, readonly [string, Readonly<Record<string, string>>]> = {
  envelope: ['the record', { '': 'is the whole reply' }],
  ifAbsent: ['a write to a record that is not there', { creates: 'creates it', fails: 'fails' }],
  ifPresent: [
    'a write to a record that exists',
    { updates: 'updates it', another: 'makes another record', acts: 'only acts' },
  ],
  overwrites: [
    'a create',
    { no: 'overwrites nothing', yes: 'can overwrite a record that no read finds' },
  ],
  put: ['fields that are left out', { merge: 'are kept', replace: 'are reset' }],
  undeclared: ['undeclared fields that are left out', { merge: 'are kept', replace: 'are reset' }],
  objects: ['the object %', { merged: 'is merged', replaced: 'is replaced' }],
  lists: [
    'the list %',
    { replaced: 'is replaced', appended: 'is appended to', union: 'gains the items that it lacks' },
  ],
  nulls: ['null', { stored: 'is stored', removed: 'removes its field', ignored: 'is ignored' }],
  nullIn: ['null for %', { stored: 'is stored', removed: 'removes it', ignored: 'is ignored' }],
  readsBack: [
    '%',
    {
      asSent: 'reads back as it was sent',
      trimmed: 'is trimmed',
      lowercased: 'is put in lower case',
      uppercased: 'is put in upper case',
      number: 'reads back as a number',
      seconds: 'reads back in seconds',
      text: 'reads back as text',
      parsed: 'is parsed as JSON',
      compactJson: 'is JSON that reads back without spaces',
      spacedJson: 'is JSON that reads back with spaces',
      ignoredIfEmpty: 'is ignored if it is empty',
      ignored: 'is ignored',
      never: 'is never shown by a read',
    },
  ],
  fields: ['%', {}],
  sendBack: ['%', { no: 'can be left out', yes: 'is sent back as it was read' }],
  moves: ['%', { no: 'stays unless it is written', yes: 'moves by itself' }],
  cleared: ['%', { no: 'survives the write', yes: 'can be emptied by the write' }],
  address: ["a renamed record's address", { stays: 'stays', moves: 'moves' }],
  delete: ['a delete', { removes: 'removes the record', marks: 'only marks the record' }],
  ifMatch: [
    'If-Match',
    {
      honoured: 'is honoured',
      ignored: 'is ignored',
      refused: 'is refused',
      required: 'is required',
    },
  ],
  mediaType: ['the body', {}],
  compared: ['repeated reads', { no: 'have not been compared', yes: 'have been compared' }],
  rehearsal: [
    'a dry run of %',
    { harmless: 'writes nothing', writes: 'really wrote, so dry runs have stopped' },
  ],
};

function endingOf(name: FactName, value: string): string {
  const keys = keysIn(value);
  if (name === 'lists' && keys) return `is merged by ${keys.join(' and ')}`;
  if (name === 'fields') return `reads back as ${value}`;
  return WORDS[name][1][value] ?? (name === 'envelope' ? `is under ${value}` : `is ${value}`);
}

/** Such as "whether fields that are left out are kept or are reset". */
export function factInWords({ name, path = '', possible }: Statement): string {
  const general = name === 'objects' ? 'a nested object' : name === 'lists' && 'a list';
  const subject = (!path && general) || WORDS[name][0].replace('%', () => path);
  return `${possible.length > 1 ? 'whether ' : ''}${subject} ${possible.map((value) => endingOf(name, value)).join(' or ')}`;
}

/** Tells a reviewer what a diff takes for granted, and how that is settled. */
export function assumptionInWords(fact: Statement, operationId: string): string {
  const likeliest = { ...fact, possible: fact.possible.slice(0, 1) };
  const setting = JSON.stringify(settingsFor([likeliest]))
    .slice(1, -1)
    .replaceAll('"', '')
    .replaceAll(':', ': ');
  const remedy = setting && `, or you can set \`${setting}\` on the operation ${operationId}`;
  return `It is assumed that ${factInWords(likeliest)}. A write will show whether that is so${remedy}.`;
}
