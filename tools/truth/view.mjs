import { isMap } from './values.mjs';

const endsWith = (path, name) => `.${path.join('.')}`.endsWith(`.${name}`);

/** Reduces records, and the values in a diff, to the part that is judged. */
export class View {
  #hidden;
  #references;
  #ignoreItem;

  /** cases.mjs says what the options mean. */
  constructor({ ignore = [], writeOnly = [], references = {}, ignoreItem = () => false }) {
    this.#hidden = [...ignore, ...writeOnly];
    this.#references = Object.entries(references);
    this.#ignoreItem = ignoreItem;
  }

  /** If the field at `path` points at another record, the key that identifies that record. */
  referenceKey(path) {
    return this.#references.find(([name]) => endsWith(path, name))?.[1];
  }

  hides(path) {
    const isHidden = (start) => this.#hidden.some((name) => endsWith(start, name));
    return path.some((_, depth) => isHidden(path.slice(0, depth + 1)));
  }

  of(value, path = []) {
    if (Array.isArray(value)) {
      return value.filter((item) => !this.#ignoreItem(item)).map((item) => this.of(item, path));
    }
    const referenceKey = this.referenceKey(path);
    // No record has the id 0, so a request uses it to point at none.
    if (referenceKey && value === 0) return null;
    if (!isMap(value)) return value;
    if (referenceKey) return value[referenceKey];
    const keys = Object.keys(value).filter((key) => !this.hides([...path, key]));
    return Object.fromEntries(keys.map((key) => [key, this.of(value[key], [...path, key])]));
  }
}
