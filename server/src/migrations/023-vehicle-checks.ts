export const vehicleChecks = 'select 1';
