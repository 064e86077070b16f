import { Search, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router';
import { Name, visibleText } from './text';

const TYPING_MS = 250;

/** One filter, stored in the URL's query. */
export function useFilter(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(value: string): void {
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return [params.get(name) ?? '', set];
}

export function SearchFilter({ name, label }: { name: string; label: string }): ReactNode {
  const [value, setValue] = useFilter(name);
  const [draft, setDraft] = useState<string>();
  const commit = useEffectEvent((text: string) => {
    setValue(text);
    setDraft(undefined);
  });
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => commit(draft), TYPING_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <label className="search">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={draft ?? value}
        onChange={(event) => setDraft(event.target.value)}
      />
    </label>
  );
}

interface SelectFilterProps {
  name: string;
  label: string;
  /** The label of the empty option. */
  any: string;
  options: string[];
}

export function SelectFilter({ name, label, any, options }: SelectFilterProps): ReactNode {
  const [value, setValue] = useFilter(name);
  return (
    <select aria-label={label} value={value} onChange={(event) => setValue(event.target.value)}>
      <option value="">{any}</option>
      {[...new Set([...options, value])].filter(Boolean).map((option) => (
        <option key={option} value={option}>
          {visibleText(option)}
        </option>
      ))}
    </select>
  );
}

/** Shows a filter that a link has set. A click removes it. */
export function FilterChip({
  name,
  label,
  shown,
}: {
  name: string;
  label: string;
  shown?: string;
}): ReactNode {
  const [value, setValue] = useFilter(name);
  return (
    value && (
      <button className="chip" title="Remove this filter" onClick={() => setValue('')}>
        <span className="clip">
          {label}: <Name>{shown ?? value}</Name>
        </span>
        <X />
      </button>
    )
  );
}

export function DayFilter({ name, label }: { name: string; label: string }): ReactNode {
  const [value, setValue] = useFilter(name);
  return (
    <label className="day-filter">
      {label}
      <input
        type="date"
        className="react-aria-Input"
        max="9999-12-30"
        defaultValue={value}
        onChange={(event) => setValue(event.target.value)}
      />
    </label>
  );
}
