export * from '@kerbside/ui/row-menu';
