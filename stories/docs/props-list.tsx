import { useState } from 'react';
import { Prose } from './prose';

export interface Prop {
  name: string;
  type: string;
  /** Markdown, as `fallback` is. */
  description: string;
  fallback: string;
  isRequired: boolean;
}

/** A longer list gets a search box, and goes by the alphabet. */
const SHORT_LIST = 16;

/** A component's props. Those that are required or in its sample come first. */
export function PropsList({ props, sample }: { props: Prop[]; sample: string }) {
  const [search, setSearch] = useState('');
  const isLong = props.length > SHORT_LIST;
  const rank = ({ name, isRequired }: Prop) =>
    isRequired || new RegExp(` ${name}(=| /?>| \\w+=)`).test(sample) ? 0 : 1;
  const words = search.trim().toLowerCase();
  const shown = props
    .filter(({ name, description }) => `${name} ${description}`.toLowerCase().includes(words))
    .sort((a, b) => rank(a) - rank(b) || (isLong ? a.name.localeCompare(b.name) : 0));
  return (
    <>
      {isLong && (
        <input
          type="search"
          aria-label="Search the props"
          placeholder={`Search ${props.length} props`}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <dl className="props">
        {shown.map(({ name, type, description, fallback, isRequired }) => (
          <div key={name}>
            <dt>
              <b>{name}</b>
              <span>{type}</span>
            </dt>
            <dd>
              <Prose>{description}</Prose>
              <div className="fallback">
                <Prose>{isRequired ? 'Required' : fallback && `Default: ${fallback}`}</Prose>
              </div>
            </dd>
          </div>
        ))}
      </dl>
      {shown.length === 0 && <p role="status">No prop matches “{search}”.</p>}
    </>
  );
}
