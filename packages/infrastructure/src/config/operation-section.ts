import type { OperationConfig } from '@countersign/contracts';
import * as is from './rules';
import { Key, type Keys, listOf, mapOf, type Rule } from './section';

const name = is.textThat('1 to 64 letters, digits, _ and -', (text) => /^[\w-]{1,64}$/.test(text));

export class OperationSection implements Keys<OperationConfig> {
  @Key(name) name: unknown;
  @Key(is.text) description: unknown;
  @Key(is.flag) readOnly: unknown;
  @Key(is.text) read: unknown;
  @Key(mapOf(is.text, is.text)) fields: unknown;
  @Key(listOf(is.text)) bodyFields: unknown;
  @Key(listOf(is.text)) guardFields: unknown;
  @Key(listOf(is.text)) volatileFields: unknown;
  @Key(listOf(is.text)) secretFields: unknown;
  @Key(listOf(is.text)) plainFields: unknown;
  @Key(is.oneOf('replace', 'merge')) put: unknown;
}

export const documents: Rule = (value, path) =>
  (Array.isArray(value) ? listOf(is.text) : is.text)(value, path);
