import {
  type Json,
  type JsonObject,
  listIn,
  matchesGlob,
  objectIn,
  textIn,
} from '@countersign/domain';
import { type Body, bodyOf } from './bodies';
import { type Declared, hasDefaults, parametersOf, PLACES, type Style, styleOf } from './declared';
import { acceptOf, isMarkedSecret } from './declared-fields';
import { UnsupportedError } from './document';
import { inputSchema, shortened } from './input-schema';
import { isOwnCredential, withoutOwnCredential } from './own-credential';
import { type PageLink, pageLinksOf } from './page-links';

const STYLES = {
  path: ['simple', 'label', 'matrix'],
  query: ['form', 'spaceDelimited', 'pipeDelimited', 'tabDelimited', 'deepObject'],
  header: ['simple'],
  cookie: ['form', 'cookie'],
};
/** Never arguments: these identify the caller, frame the request, or would turn it into another. */
const GATEWAY_HEADERS =
  /^(accept(-encoding)?|authorization|connection|content-(length|type)|cookie|expect|forwarded|host|keep-alive|proxy-.*|te|traceparent|transfer-encoding|upgrade|x-(user-id|tenant-id|correlation-id|forwarded-.*|(http-)?method(-override)?))$/;

/** Spelt out, so that `before<` and `before>` keep their meaning. */
const COMPARISONS: Record<string, string> = {
  '<': '_lt',
  '>': '_gt',
  '<=': '_lte',
  '>=': '_gte',
  '!': '_not',
  '!=': '_not',
  '~': '_like',
};

export interface Parameter extends Style {
  readonly name: string;
  readonly place: (typeof PLACES)[number];
  /** Its name among the tool's arguments. */
  readonly argument: string;
  readonly required: boolean;
  /** Sent if the agent gives none: the one value that a required header can have. */
  readonly onlyValue?: Json;
  readonly isJson: boolean;
  readonly isSecret: boolean;
  readonly schema: JsonObject;
}

/** All that it takes to make an operation's request. */
export interface Operation {
  readonly id: string;
  readonly method: string;
  readonly path: string;
  /** Set if it isn't the API's base URL. */
  readonly server?: string;
  readonly accept?: string;
  readonly parameters: readonly Parameter[];
  readonly body?: Body;
  readonly pageLinks?: readonly PageLink[];
}

export const placeholdersIn = (path: string): string[] =>
  [...path.matchAll(/\{([^{}]+)\}/g)].map(([, name]) => name as string);

/** What the config says of the API. */
export interface Target {
  readonly baseUrl?: string;
  readonly allowServers?: readonly string[];
  /** The headers that it sets, in lower case. */
  readonly ownHeaders: readonly string[];
  /** The parameters of the query that it sets. */
  readonly ownQuery: readonly string[];
  /** It sends an `Authorization` header. */
  readonly isSignedIn?: boolean;
}

/** Whether a server's URL matches `baseUrl`. Its variables match anything but a slash. */
function matchesBaseUrl(server: string, baseUrl = ''): boolean {
  const [wanted, actual] = [server.replace(/\/$/, '').split('/'), baseUrl.split('/')];
  return (
    wanted.length === actual.length &&
    wanted.every((part, at) => matchesGlob(part.replace(/\{[^{}]*\}/g, '*'), actual[at] ?? ''))
  );
}

export function operationOf(declared: Declared, target: Target): Operation {
  const { baseUrl, ownHeaders, ownQuery } = target;
  const { id, method, node, pathItem, document } = declared;
  // Some documents tell operations on one path apart by a fragment.
  const path = declared.path.split('#')[0] ?? '';
  if (method === 'TRACE') throw new UnsupportedError("TRACE would echo the gateway's credential");
  if (!path.startsWith('/') || /\/(\.|%2e){1,2}(\/|$)|[\\\p{Cs}]/iu.test(path))
    throw new UnsupportedError('its path is not a plain one that starts with /');
  const urls = (servers?: Json): string[] => listIn(servers).map((it) => textIn(objectIn(it).url));
  const own = urls(node.servers ?? pathItem.servers);
  const isElsewhere =
    own.length > 0 &&
    document.root.servers &&
    !own.some((url) => urls(document.root.servers).includes(url) || matchesBaseUrl(url, baseUrl));
  const isServedAt = (base?: string): boolean => own.some((url) => matchesBaseUrl(url, base));
  const server = isServedAt(baseUrl) ? undefined : target.allowServers?.find(isServedAt);
  if (isElsewhere && !server)
    throw new UnsupportedError(`it is on another server, ${own[0]}, which is not in allowServers`);

  const isSetByGateway = (parameter: JsonObject): boolean => {
    const { in: place, name } = parameter;
    if (target.isSignedIn && place !== 'path' && isOwnCredential(textIn(name), parameter))
      return true;
    if (place === 'query') return ownQuery.includes(textIn(name));
    const header = place === 'cookie' ? 'cookie' : textIn(name).toLowerCase();
    return (
      (place === 'header' && GATEWAY_HEADERS.test(header)) ||
      ((place === 'header' || place === 'cookie') && ownHeaders.includes(header))
    );
  };
  const inPath = placeholdersIn(path);
  const all = parametersOf(declared).filter((it) => !isSetByGateway(it));
  const taken = new Set(['body', '_review', '_fields', '__proto__']);
  const parameters = PLACES.flatMap((place) =>
    (place === 'path'
      ? [...new Set(inPath)].map(
          (name) =>
            all.find((it) => it.in === place && it.name === name) ?? { name, type: 'string' },
        )
      : all.filter((it) => it.in === place)
    ).map((it) => parameterOf(declared, it, place, taken)),
  );
  const body = target.isSignedIn ? withoutOwnCredential(bodyOf(declared)) : bodyOf(declared);
  const accept = requiredAccept(declared) ?? acceptOf(document, node);
  return { id, method, path, server, accept, parameters, body, pageLinks: pageLinksOf(declared) };
}

function onlyValueOf({ document }: Declared, header: JsonObject): Json | undefined {
  if (header.in !== 'header' || header.required !== true) return undefined;
  const choices = listIn(inputSchema(document, header.schema ?? header, false).enum);
  return choices.length === 1 ? choices[0] : undefined;
}

/** Some APIs choose their version by `Accept`, and declare it as a parameter. */
function requiredAccept(declared: Declared): string | undefined {
  const header = parametersOf(declared).find(
    (it) => it.in === 'header' && it.required === true && /^accept$/i.test(textIn(it.name)),
  );
  if (!header) return undefined;
  const value = textIn(
    onlyValueOf(declared, header) ?? declared.document.follow(header.schema ?? header).default,
  );
  return /^[\x20-\x7e]+$/.test(value) ? value : undefined;
}

function parameterOf(
  declared: Declared,
  node: JsonObject,
  place: Parameter['place'],
  taken: Set<string>,
): Parameter {
  const { document } = declared;
  const name = textIn(node.name);
  const style = styleOf(node, STYLES[place][0] as string, document.isSwagger);
  if (!document.isSwagger && !STYLES[place].includes(style.style))
    throw new UnsupportedError(`its ${place} parameter ${name} has the style ${style.style}`);
  if (place === 'header' && !/^[\w!#$%&'*+.^`|~-]+$/.test(name))
    throw new UnsupportedError(`${name} is not a header name`);
  const plain = name
    .replace(/(?<=.)([<>!]=?|~)$/, (sign) => COMPARISONS[sign] ?? sign)
    .replace(/[^\w.-]+/g, '_')
    .replace(/(?<=.)_$/, name.endsWith('_') ? '_' : '')
    .slice(0, 54);
  let argument = taken.has(plain) ? `${place}_${plain}` : plain;
  for (let count = 2; taken.has(argument); count++) argument = `${place}_${plain}${count}`;
  taken.add(argument);

  const [mediaType, content] = Object.entries(objectIn(node.content))[0] ?? [];
  const source = node.schema ?? objectIn(content).schema ?? node;
  const description = shortened(textIn(node.description));
  const onlyValue = onlyValueOf(declared, node);
  return {
    ...{ name, place, argument, onlyValue, ...style },
    required: place === 'path' || (node.required === true && onlyValue === undefined),
    isJson: mediaType?.includes('json') ?? false,
    isSecret: isMarkedSecret(document.follow(source)),
    schema: {
      ...inputSchema(document, source, hasDefaults(declared)),
      ...(description && { description }),
    },
  };
}
