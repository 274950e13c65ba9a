import { version } from 'react';
import { version as domVersion } from 'react-dom';

if (![version, domVersion].every((name) => name.startsWith('18.'))) {
  throw new Error(`This project must run on React 18, but got ${version} and ${domVersion}.`);
}
