import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { listZip, withContent, writeZip } from '../zip.ts';
import { attribute, findElements, replaceElements } from './xml.ts';

export interface Link {
  readonly id: string | undefined;
  /** The last word of the relationship's type, such as `worksheet`. */
  readonly type: string;
  readonly part: string;
}

/** The files in a workbook's zip archive. Those that are not written keep their packed bytes. */
export interface Parts {
  readonly names: readonly string[];
  /** Empty for a part that does not exist. */
  read(name: string | undefined): string;
  write(name: string, content: Buffer): void;
  /** Writes the part only if `change` returns another text. */
  edit(name: string, change: (xml: string) => string): void;
  /** The parts that this one links to. The empty name stands for the archive. */
  linksOf(name: string): Link[];
  remove(owner: string, link: Link): void;
  toBytes(): Buffer;
}

const relationsOf = (name: string): string =>
  posix.join(posix.dirname(name), '_rels', `${posix.basename(name)}.rels`);

export function openParts(bytes: Uint8Array, file: string): Parts {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (zip.toString('latin1', 0, 2) !== 'PK') throw new Error('it does not begin as one');
  // The case of a part's name does not count.
  const entries = new Map(listZip(zip, file).map((entry) => [entry.name.toLowerCase(), entry]));
  const written = new Map<string, Buffer>();

  const bytesOf = (name = ''): Buffer =>
    written.get(name.toLowerCase()) ?? entries.get(name.toLowerCase())?.unpack() ?? Buffer.alloc(0);

  const read: Parts['read'] = (name) => bytesOf(name).toString();

  const write: Parts['write'] = (name, content) => void written.set(name.toLowerCase(), content);

  const edit: Parts['edit'] = (name, change) => {
    const saved = bytesOf(name);
    // Excel writes VML in the system's code page. Latin-1 keeps each of its bytes.
    const encoding = isUtf8(saved) ? 'utf8' : 'latin1';
    const xml = saved.toString(encoding);
    const changed = change(xml);
    if (changed !== xml) write(name, Buffer.from(changed, encoding));
  };

  const removeElement = (part: string, element: string, key: string, value: string | undefined): void =>
    edit(part, (xml) =>
      replaceElements(xml, element, (each) => (attribute(each, key) === value ? '' : each)),
    );

  return {
    names: [...entries.keys()],
    read,
    write,
    edit,
    linksOf: (name) =>
      findElements(read(relationsOf(name)), 'Relationship').map((link) => ({
        id: attribute(link, 'Id'),
        type: posix.basename(attribute(link, 'Type') ?? ''),
        part: posix.resolve('/', posix.dirname(name), attribute(link, 'Target') ?? '').slice(1),
      })),
    remove(owner, { id, part }) {
      entries.delete(part.toLowerCase());
      removeElement(relationsOf(owner), 'Relationship', 'Id', id);
      removeElement('[Content_Types].xml', 'Override', 'PartName', `/${part}`);
    },
    toBytes: () =>
      writeZip(
        Array.from(entries, ([name, entry]) =>
          written.has(name) ? withContent(entry, written.get(name)!) : entry,
        ),
      ),
  };
}
