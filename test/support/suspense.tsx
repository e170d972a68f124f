const NEVER = new Promise(() => {});

/** Suspends its boundary for as long as `isLoading` is true, as R3F's loaders do. */
export function Model({ isLoading }: { isLoading: boolean }) {
  if (isLoading) throw NEVER;
  return null;
}
