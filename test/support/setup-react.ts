import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

// Testing Library does these two things by itself only where the test globals are on.
Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
afterEach(cleanup);
