import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pages } from '../api/queries';
import { Button, type Tone } from './controls';
import { Text } from './text';

const ICONS = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  bad: CircleAlert,
};

interface NoticeProps {
  tone: Tone;
  title: ReactNode;
  role?: 'alert' | 'status';
  children?: ReactNode;
}

export function Notice({ tone, title, role, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={role}>
      <Icon />
      <div className="stack tight">
        <strong>{title}</strong>
        {children}
      </div>
    </div>
  );
}

export function Failure({ error }: { error: Error | null }): ReactNode {
  return error && <Notice tone="bad" role="alert" title={<Text>{error.message}</Text>} />;
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** Whether it stands in place of a whole page, and so has the page's heading. */
  isPage?: boolean;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, isPage, children }: EmptyProps): ReactNode {
  const Heading = isPage ? 'h1' : 'h2';
  return (
    <div className="empty">
      <Icon />
      <Heading>{title}</Heading>
      {children}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

/** Renders a query's data, loading state or error. Warns if a refetch failed. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch: () => Promise<unknown> };
  children: (data: Data) => ReactNode;
}): ReactNode {
  const { data, error } = query;
  if (data === undefined && !error) return <Loading />;
  const title = data === undefined ? "This couldn't be loaded" : 'This may be out of date';
  return (
    <>
      {error && (
        <div className="inset">
          <Notice tone="bad" role="alert" title={title}>
            <p>
              <Text>{error.message}</Text>
            </p>
            <Button onPress={() => void query.refetch()}>Try again</Button>
          </Notice>
        </div>
      )}
      {data !== undefined && children(data)}
    </>
  );
}

export function More({ pages }: { pages: Pages<unknown> }): ReactNode {
  return (
    pages.hasNextPage && (
      <div className="more">
        <Button isPending={pages.isFetchingNextPage} onPress={() => void pages.fetchNextPage()}>
          Show more
        </Button>
      </div>
    )
  );
}
