// The types of react-three-fiber add every three.js class to JSX, in all of Visor's source.
// TypeScript reads use-three.d.ts in place of this file, and so never loads them.
export { useThree } from '@react-three/fiber';
