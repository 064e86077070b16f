import { objectIn, textIn } from '@countersign/domain';
import type { Declared } from './declared';
import { firstSuccess } from './declared-fields';

/** A parameter of the next page, and where the reply has its value. */
export interface PageLink {
  readonly parameter: string;
  readonly header?: string;
  readonly path?: readonly string[];
}

/** Reads the `links` by which a reply leads to the same operation's next page. */
export function pageLinksOf({ document, node, id }: Declared): PageLink[] {
  const link = Object.entries(objectIn(firstSuccess(document, node).links))
    .filter(([name]) => !/prev|first|last|self/i.test(name))
    .map(([, it]) => document.followIfPossible(it))
    .find((it) => it.operationId === id);
  return Object.entries(objectIn(link?.parameters)).flatMap(([name, expression]): PageLink[] => {
    const parameter = name.replace(/^(query|header)\./, '');
    const [, header, pointer] =
      /^\$response\.(?:header\.(.+)|body#\/(.+))$/.exec(textIn(expression)) ?? [];
    // These two are not masked.
    if (header && !/^(etag|location)$/i.test(header))
      return [{ parameter, header: header.toLowerCase() }];
    const path = pointer?.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    return path ? [{ parameter, path }] : [];
  });
}
