import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
// A browser's test page has a language, and jsdom's has none.
document.documentElement.removeAttribute('lang');
afterEach(cleanup);
