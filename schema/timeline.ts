import type { Resource } from '../src/store/resource.js';
import type { TimelineEntry, TimelineEntryType } from '../src/view/timeline.js';
import { Always, declareEnum, Maybe, ObjectOf } from './declare.js';
import { ResourceType } from './resource.js';
import { DateTime } from './scalars.js';

const TimelineEntryTypeEnum = declareEnum<TimelineEntryType>(
  'TimelineEntryType',
  'What happened. It can grow.',
  {
    CREATED: 'The object was created.',
    EDITED: "A field manager wrote the object's spec or metadata for the last time.",
    CONDITION: 'A condition took the status that it has now.',
    EVENT: 'A Kubernetes Event was last seen.',
    DELETING: 'The object was deleted, and finalizers still hold it.',
  },
);

@ObjectOf<TimelineEntry>('TimelineEntry', 'Something that happened to a cluster, or to one of its parts.')
export class TimelineEntryObject {
  @Always(() => DateTime, 'When.') at!: string;
  @Always(() => TimelineEntryTypeEnum, 'What, for programs.') type!: TimelineEntryType;
  @Maybe(() => ResourceType, 'The object that it happened to, as it is now.') resource?: Resource;
  @Always(() => String, 'What, for people.') message!: string;
  @Maybe(() => String, 'The field manager, or the component that reported an Event.') actor?: string;
}
