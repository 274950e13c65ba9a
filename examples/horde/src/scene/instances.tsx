import { useFrame } from '@react-three/fiber';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { Color, Object3D, type BufferGeometry, type InstancedMesh } from 'three';

interface InstancesProps<Item> {
  items: Iterable<Item>;
  max: number;
  geometry: BufferGeometry;
  /** Sets an item's transform and tint. Returns false to leave it out. */
  place: (item: Item, pose: Object3D, tint: Color) => boolean | void;
  /** Places the items in the first frame only. */
  isStatic?: boolean;
  /** The material. */
  children: ReactNode;
}

const pose = new Object3D();
const tint = new Color();

/** Draws one geometry for each item of a list, in one draw call. */
export function Instances<Item>({
  items,
  max,
  geometry,
  place,
  isStatic,
  children,
}: InstancesProps<Item>): ReactElement {
  const ref = useRef<InstancedMesh>(null);

  useFrame(() => {
    const mesh = ref.current!;
    if (isStatic && mesh.instanceColor) return;
    let count = 0;
    for (const item of items) {
      pose.rotation.set(0, 0, 0);
      pose.scale.setScalar(1);
      if (count === max || place(item, pose, tint.setScalar(1)) === false) continue;
      pose.updateMatrix();
      mesh.setMatrixAt(count, pose.matrix);
      mesh.setColorAt(count++, tint);
    }
    mesh.count = count;
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  });

  return (
    <instancedMesh ref={ref} args={[geometry, undefined, max]} frustumCulled={false}>
      {children}
    </instancedMesh>
  );
}
