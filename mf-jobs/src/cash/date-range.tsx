export * from '@kerbside/platform/date-range';
