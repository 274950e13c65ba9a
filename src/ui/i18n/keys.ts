import type { Register } from '../../shared/register.ts';

/** What a placeholder takes: anything that is there. */
export type TextValue = NonNullable<unknown>;

/** An object fills `{{name}}`, an array fills `{0}`. `count` picks the plural form, `context` a variant. */
export type TextValues = object;

/** A key, a numeric id, or a list of them, of which the first that has a text is used. */
export type AnyKey = string | number | readonly (string | number)[];

/** By key, the values that each text needs, or `undefined` where it needs none. */
type Texts = Register extends { texts: infer Registered } ? Registered : Record<string | number, undefined>;

/** A key or a numeric id. Any will do, unless `Register` has `texts`. */
export type TextKey = Exclude<keyof Texts, symbol>;

/** The keys whose texts need no values: the type for a prop such as a window's title. */
export type PlainTextKey = { [Key in TextKey]: Texts[Key] extends undefined ? Key : never }[TextKey];

type Taker<Key> = Key extends TextKey
  ? (values: Texts[Key] extends undefined ? unknown : Texts[Key]) => void
  : never;

/** A key that may be one of several needs the values of them all. */
type Needed<Key> = Taker<Key> extends (values: infer Values) => void ? Values : never;

type AtLeast<Values> = (Values & object) | (Values & Readonly<Record<string, unknown>>);

/** What follows the key in a call. */
export type TextArguments<Key> =
  unknown extends Needed<Key> ? [values?: TextValues] : [values: AtLeast<Needed<Key>>];

export type TextValuesProp<Key> =
  unknown extends Needed<Key>
    ? {
        /** Fills the text's placeholders. */
        values?: TextValues;
      }
    : {
        /** Fills the text's placeholders. */
        values: AtLeast<Needed<Key>>;
      };
