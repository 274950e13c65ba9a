export * from '../i18n/index.ts';
export * from '../i18n/react/index.ts';
