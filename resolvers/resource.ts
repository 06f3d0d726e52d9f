import { Int } from 'type-graphql';
import { Arguments, Maybe } from '../schema/declare.js';
import { ReferenceType } from '../schema/reference.js';
import { EditType, EventType, ResourceType } from '../schema/resource.js';
import { isPresent } from '../src/base/collections.js';
import { toYaml } from '../src/base/to-yaml.js';
import { showEdits, type ShownEdit } from '../src/store/edits.js';
import type { Ref } from '../src/store/ids.js';
import type { Resource } from '../src/store/resource.js';
import { checkSize } from '../src/view/connection.js';
import type { Context } from '../src/view/context.js';
import type { Event } from '../src/view/events.js';
import { Edge, Resolver } from './declare.js';

@Arguments()
class EventsArgs {
  @Maybe(() => Int, 'Take only this many of the newest.') last?: number | null;
}

@Resolver(() => ResourceType)
export class ResourceResolver {
  @Edge(() => [ReferenceType], 'Its ownerReferences.', { nullable: false })
  owners(resource: Resource): readonly Ref[] {
    return resource.ownerRefs;
  }

  @Edge(() => [ReferenceType], 'What else it points to and the gateway follows, whatever its kind.', {
    nullable: false,
  })
  references(resource: Resource): readonly Ref[] {
    return resource.references.filter(isPresent);
  }

  @Edge(() => [EditType], 'Who has written it, and when: all that is kept of managedFields.', {
    nullable: false,
  })
  edits({ edits, editedAt }: Resource): ShownEdit[] {
    return showEdits(edits, editedAt);
  }

  @Edge({ type: () => [EventType], args: EventsArgs }, 'Kubernetes Events about this object, newest last.', {
    unwatched: true,
  })
  async events(resource: Resource, { view }: Context, { last }: EventsArgs): Promise<Event[]> {
    checkSize('last', last);
    const events = await view.events(resource);
    return last == null ? events : events.slice(Math.max(0, events.length - last));
  }

  @Edge(() => String, 'The manifest as YAML.', { nullable: false })
  yaml(resource: Resource, { view }: Context): string | Promise<string> {
    // Indentation can make the text far larger than the object, so it is charged for as it grows.
    const charged = (text: string): string => {
      view.execution?.spendBytes(text.length);
      return text;
    };
    const yaml = toYaml(resource.manifest, (step) => view.inTurn(() => charged(step())));
    return typeof yaml === 'string' ? charged(yaml) : yaml;
  }
}
