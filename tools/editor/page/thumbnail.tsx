import type { ReactNode } from 'react';
import type { RecordSummary } from '../protocol.ts';
import { iconAddress } from './client.ts';

export function Thumbnail({ record: { icon } }: { record: Pick<RecordSummary, 'icon'> }): ReactNode {
  return icon && <img className="thumb" src={iconAddress(icon)} alt="" />;
}
