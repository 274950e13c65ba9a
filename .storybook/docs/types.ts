export interface PropDoc {
  name: string;
  type: string;
  description: string;
  defaultValue: string | undefined;
  isRequired: boolean;
  /** Whether it is an attribute of the DOM element, declared by React and not by Visor. */
  isNative: boolean;
  /** The literal values that its type allows. */
  options: (string | boolean)[];
}

export interface ComponentDoc {
  description: string;
  props: PropDoc[];
}

/** A story as a module that can be pasted into a game. */
export interface Sample {
  /** The source, split at each place that uses the story's args. */
  parts: (string | ArgsUse)[];
  /** The source of each arg's initial value. */
  args: Record<string, string>;
}

export type ArgsUse =
  /** `<Tag {...args}`. With `closes`, the tag is self-closing and this part includes its end. */
  | { as: 'attributes'; closes?: string }
  /** `args` */
  | { as: 'object' }
  /** `args.name` */
  | { as: 'value'; name: string };

/** What the build adds to a story's parameters, as `catalogue`. */
export interface StoryDoc {
  component?: ComponentDoc;
  sample?: Sample;
}
