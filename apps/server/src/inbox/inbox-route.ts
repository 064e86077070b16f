import { PublicAddress } from '@countersign/application';
import { Inject, Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import escapeHtml from 'escape-html';
import type { FastifyInstance } from 'fastify';
import { randomBytes } from 'node:crypto';
import type { RequestListener, ServerResponse } from 'node:http';
import { posix } from 'node:path';
import { OPTIONS, type RuntimeOptions } from '../core/options';
import { mountRaw } from '../raw-route';
import { type InboxFiles, readInboxFiles } from './inbox-files';

/** Named one by one, so that any other path is still the API's 404, or the host app's. */
const PAGES = [
  'changes/:id',
  'connect/:id',
  'clients',
  'signin',
  'invite',
  'keys',
  'people',
  'tokens',
  'tools',
  'learned',
  'rules',
  'audit',
  'notifications',
];

const SAFETY = {
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'referrer-policy': 'no-referrer',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
};

/** The nonce is for the two style sheets that React Aria adds for touch screens. */
const policy = (nonce: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');

/** Serves the built inbox: at `/`, or at `/inbox` inside a host app. */
@Injectable()
export class InboxRoute {
  private files?: InboxFiles;

  constructor(
    host: HttpAdapterHost,
    private readonly address: PublicAddress,
    @Inject(OPTIONS) options: RuntimeOptions,
  ) {
    const base = options.standalone ? '' : '/inbox';
    const page = this.serving((files, _, response) => this.sendPage(files, response));
    for (const path of new Set([base || '/', `${base}/`])) mountRaw(host, path, page);
    for (const path of PAGES) mountRaw(host, `${base}/${path}`, page);
    mountRaw(host, `${base}/assets/:name`, this.serving(sendAsset));
    if (options.standalone) host.init$.subscribe(() => this.answerLostBrowsers(host));
  }

  /** A person who opens an unknown address gets a page with a way back. Programs still get JSON. */
  private answerLostBrowsers(host: HttpAdapterHost): void {
    const page = this.serving((files, _, response) => this.sendPage(files, response, 404));
    host.httpAdapter.getInstance<FastifyInstance>().addHook('onRequest', (request, reply, next) => {
      const isLost =
        request.is404 &&
        request.method === 'GET' &&
        request.headers.accept?.startsWith('text/html');
      if (isLost) page(request.raw, reply.hijack().raw);
      else next();
    });
  }

  private serving(
    send: (files: InboxFiles, url: string, response: ServerResponse) => void,
  ): RequestListener {
    return ({ method, url = '' }, response) => {
      for (const [name, value] of Object.entries(SAFETY)) response.setHeader(name, value);
      if (method !== 'GET' && method !== 'HEAD') {
        response.setHeader('allow', 'GET, HEAD');
        return refuse(response, 405, 'This is the inbox. Agents use /mcp, and programs /api/v1.');
      }
      this.files ??= readInboxFiles();
      if (!this.files) return refuse(response, 503, 'The inbox is not built. Run: pnpm run build');
      send(this.files, url, response);
    };
  }

  private sendPage({ page }: InboxFiles, response: ServerResponse, status = 200): void {
    const nonce = randomBytes(16).toString('base64');
    const base = new URL(this.address.inboxUrl).pathname.replace(/\/$/, '');
    const values: Record<string, string> = {
      './assets/': `${base}/assets/`,
      '{{base}}': base,
      '{{url}}': this.address.url,
      '{{nonce}}': nonce,
    };
    response
      .writeHead(status, {
        'content-type': 'text/html; charset=utf-8',
        'cache-control': 'no-store',
        'content-security-policy': policy(nonce),
      })
      .end(page.replace(/\.\/assets\/|\{\{\w+\}\}/g, (mark) => escapeHtml(values[mark] ?? mark)));
  }
}

function sendAsset({ assets }: InboxFiles, url: string, response: ServerResponse): void {
  const asset = assets.get(posix.basename(url.split('?')[0] ?? ''));
  if (!asset) return refuse(response, 404, 'There is no such file. Reload the inbox.');
  response
    .writeHead(200, {
      'content-type': asset.type,
      'content-length': asset.bytes.length,
      'cache-control': 'public, max-age=31536000, immutable',
    })
    .end(asset.bytes);
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${message}\n`);
}
