import { isContainer, isJsonObject, type Json, objectIn, textIn, valueAt } from '../../kernel/json';

const plain = (name: string): string => name.replace(/[_-]/g, '').toLowerCase();

/** The field of a record that a parameter such as `petId`, `index` or `username` stands for. */
export function idFieldOf(names: readonly string[], parameter: string): string | undefined {
  const ending = /(number|index|name|slug|key|uid)$/i.exec(parameter)?.[1]?.toLowerCase();
  // As `kind` for `metadata_kind`.
  const lastWord = /[_-]([a-z]+)$|[a-z]([A-Z][a-z]+)$/
    .exec(parameter)
    ?.slice(1)
    .join('')
    .toLowerCase();
  return [plain(parameter), ending === 'index' ? 'number' : (ending ?? 'id'), lastWord]
    .map((wanted) => names.find((name) => plain(name) === wanted))
    .find((name) => name !== undefined);
}

/**
 * The value in a record that a parameter of its address stands for. It may lie one level down, in
 * the record's metadata or in an object that is named as its collection. Any other is another record's.
 */
export function idIn(record: Json | undefined, parameter: string, path = ''): Json | undefined {
  const inner = Object.entries(objectIn(record))
    .filter(
      ([name, it]) => isJsonObject(it) && (/^meta(data)?$/.test(name) || path.includes(`/${name}`)),
    )
    .map(([, it]) => it);
  for (const holder of [record, ...inner]) {
    const fields = Object.entries(objectIn(holder));
    const names = fields.filter(([, it]) => !isContainer(it) && it !== null && it !== '');
    const name = idFieldOf(
      names.map(([it]) => it),
      parameter,
    );
    if (name !== undefined) return valueAt(holder, [name]);
  }
  return undefined;
}

/** Many APIs take an id as a number or as text, and in any letter case. */
export function isSameId(one: Json | undefined, other: Json | undefined): boolean {
  const text = (id: Json | undefined): string =>
    (typeof id === 'bigint' ? String(id) : textIn(id)).toLowerCase();
  return text(one) !== '' && text(one) === text(other);
}

/** The item with this id in a reply that is a list, or that holds one. */
export function itemIn(reply: Json | undefined, parameter: string, id?: Json): Json | undefined {
  const lists = [reply, ...Object.values(objectIn(reply))].filter((it) => Array.isArray(it));
  return (lists.flat() as Json[]).find((item) => isSameId(idIn(item, parameter), id));
}
