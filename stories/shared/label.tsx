import { Html } from '@react-three/drei';
import { useThree } from '@react-three/fiber';
import type { ComponentProps } from 'react';

/**
 * drei's `Html`, mounted once the canvas's events are connected. Mounted earlier, it remounts its
 * own React root in the middle of a commit, and React logs an error, with any camera or none.
 */
export function Label(props: ComponentProps<typeof Html>) {
  const isConnected = useThree((state) => Boolean(state.events.connected));
  return isConnected && <Html {...props} />;
}
