import type { Ref } from 'react';
import { artUrl } from '../art.ts';

export function Icon({ name, ref }: { name: string; ref?: Ref<HTMLImageElement> }) {
  return <img ref={ref} className="icon" src={artUrl(`icons/${name}`)} alt="" draggable={false} />;
}
