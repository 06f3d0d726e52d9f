import type { FormattedExecutionResult } from 'graphql';
import { at } from '../base/json.js';
import type { Warning } from '../view/coverage.js';
import type { FeedSelection } from './topic.js';

export type ChangeType = 'ADDED' | 'MODIFIED' | 'DELETED' | 'SYNCED' | 'STALE' | 'RESET';
export type RemovalReason = 'GONE' | 'FILTERED' | 'HIDDEN';

/** What a topic selects of one object, as JSON. */
export interface Body {
  /** One for each selected field of the change; empty for those that are not the object. */
  readonly parts: readonly string[];
  readonly errors: string | undefined;
}

export interface Frame {
  readonly type: ChangeType;
  readonly cursor: string | undefined;
  readonly resourceId?: string;
  readonly resourceTypename?: string;
  readonly reason?: RemovalReason | undefined;
  readonly body?: Body | undefined;
  readonly warnings?: readonly Warning[];
}

export function bodyOf(feed: FeedSelection, { data, errors }: FormattedExecutionResult): Body {
  return {
    parts: feed.selected.map(({ responseKey, field }) =>
      field === feed.field ? JSON.stringify(at(data, feed.responseKey, responseKey) ?? null) : '',
    ),
    errors: errors && JSON.stringify(errors),
  };
}

export function sameBody(a: Body, b: Body): boolean {
  return a.errors === b.errors && a.parts.every((part, position) => part === b.parts[position]);
}

export function sizeOfBody({ parts, errors = '' }: Body): number {
  return parts.reduce((sum, part) => sum + part.length, errors.length);
}

/**
 * The execution result for one message, as JSON. The object is executed and serialised once, and only the
 * few fields around it, which differ between subscribers, are written for each.
 */
export function writeFrame(feed: FeedSelection, frame: Frame): string {
  const { body, warnings } = frame;
  // Response keys are GraphQL names, which need no escaping.
  const fields = feed.selected.map(({ responseKey, field }, position) => {
    if (field === feed.field) return `"${responseKey}":${body?.parts[position] ?? 'null'}`;
    const value = field === '__typename' ? feed.typename : frame[field as keyof Frame];
    return `"${responseKey}":${JSON.stringify(value ?? null)}`;
  });
  const errors = body?.errors === undefined ? '' : `,"errors":${body.errors}`;
  const extensions = warnings?.length ? `,"extensions":${JSON.stringify({ warnings })}` : '';
  return `{"data":{"${feed.responseKey}":{${fields.join()}}}${errors}${extensions}}`;
}
