import { artUrl } from '../art.ts';

export function Icon({ name }: { name: string }) {
  return <img className="icon" src={artUrl(`icons/${name}`)} alt="" draggable={false} />;
}
