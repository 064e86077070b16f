import type { EmailTarget, Message } from '@countersign/application';
import type { SendResult } from '@countersign/domain';
import { once } from 'node:events';
import { connect } from 'node:net';

interface SmtpError {
  readonly code?: string;
  readonly responseCode?: number;
  readonly recipient?: string;
  readonly rejectedErrors?: readonly SmtpError[];
}

const REFUSED: Readonly<Record<string, string>> = {
  EAUTH: 'the user name or password',
  ETLS: 'STARTTLS',
  EENVELOPE: 'the sender or the recipients',
  EMESSAGE: 'the message',
};

/** In SMTP a 4xx means "later" and a 5xx "never". */
const isFinal = ({ responseCode = 0 }: SmtpError): boolean => responseCode >= 500;

function textOf({ headline, inboxUrl, changeIds, shown }: Message): string {
  const more = changeIds.length - shown.length;
  return [
    `${headline}.`,
    ...shown.map(({ summary, reviewUrl }) => `${summary}\n${reviewUrl}`),
    `${more > 0 ? `And ${more} more in the inbox` : 'The inbox'}:\n${inboxUrl}\n`,
  ].join('\n\n');
}

/** Many relays refuse an EHLO with no full host name, and a container seldom has one. */
function greetingName(inboxUrl: string, from: string): string | undefined {
  return [URL.parse(inboxUrl)?.hostname, from.split('@')[1]].find((name = '') =>
    /\.[a-z][\w-]*$/i.test(name),
  );
}

/** Sends plain text. No header holds text from a change, so an agent cannot inject one. */
export async function sendEmail(
  { host, port, tls, user, password, from, to }: EmailTarget,
  message: Message,
  signal: AbortSignal,
): Promise<SendResult> {
  const recipients = to.filter((address) => !message.served.includes(address));
  if (recipients.length === 0) return { outcome: 'sent' };
  const { createTransport } = await import('nodemailer');
  // We open the socket ourselves, because nodemailer takes no abort signal.
  const connection = connect({ host, port, signal }).on('error', () => {});
  try {
    await once(connection, 'connect');
    const { rejectedErrors = [] } = await createTransport({
      host,
      port,
      connection,
      name: greetingName(message.inboxUrl, from),
      secure: tls === 'implicit',
      requireTLS: tls === 'starttls',
      ignoreTLS: tls === 'none',
      auth: user === undefined ? undefined : { user, pass: password },
    }).sendMail({
      from: { name: 'Countersign', address: from },
      to: [...to],
      envelope: { from, to: recipients },
      subject: `[Countersign] ${message.headline}`,
      text: textOf(message),
      messageId: `<${message.id}@${from.split('@')[1]}>`,
      date: new Date(message.createdAt),
      headers: { 'Auto-Submitted': 'auto-generated', 'X-Auto-Response-Suppress': 'All' },
    });
    return resultOf(to, recipients, rejectedErrors);
  } catch (cause) {
    const error = cause as SmtpError;
    if (!error.responseCode) throw cause;
    const { rejectedErrors = [] } = error;
    // The mail has failed as a whole only if every recipient is refused permanently.
    const isForAll = recipients.length === to.length && rejectedErrors.every(isFinal);
    if (rejectedErrors.length > 0 && !isForAll) return resultOf(to, recipients, rejectedErrors);
    return {
      outcome: isFinal(error) ? 'refused' : 'retry',
      problem: `The mail server answered ${error.responseCode} to ${REFUSED[error.code ?? ''] ?? 'the connection'}.`,
    };
  } finally {
    connection.destroy();
  }
}

/**
 * A server may take a mail for some of its recipients only. They are named by their place in `to`,
 * because the admins of every tenant that the channel serves can read this.
 */
function resultOf(
  to: readonly string[],
  recipients: readonly string[],
  rejections: readonly SmtpError[],
): SendResult {
  const placeOf = (address = ''): number =>
    to.findIndex((each) => each.toLowerCase() === address.toLowerCase()) + 1;
  const told = (verb: string) => (rejection: SmtpError) =>
    `The mail server ${verb} recipient ${placeOf(rejection.recipient)} of ${to.length} (${rejection.responseCode}).`;
  const later = rejections.filter((each) => !isFinal(each));
  const putOff = new Set(later.map(({ recipient }) => placeOf(recipient)));
  return {
    outcome: later.length > 0 ? 'retry' : 'sent',
    problem: later.map(told('put off')).join(' ') || undefined,
    served: recipients.filter((address) => !putOff.has(placeOf(address))),
    refusals: rejections.filter(isFinal).map(told('refused')),
  };
}
