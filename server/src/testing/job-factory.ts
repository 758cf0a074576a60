import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import type { ApiClient } from './api-client';

export const TEST_DATE = '2027-03-04';

export function jobFields(fields: object = {}) {
  return {
    do_number: `DO-${randomUUID().slice(0, 8)}`,
    date: TEST_DATE,
    address: '1 Test Street',
    ...fields,
  };
}

async function create(api: ApiClient, path: string, data: object) {
  const { status, body } = await api.post(path, { data });
  expect(status, JSON.stringify(body)).toBe(201);
  return body.data;
}

export const addJob = (api: ApiClient, fields: object = {}) => create(api, '/jobs', jobFields(fields));

export const addVehicle = (api: ApiClient, name = 'Van 1') => create(api, '/vehicles', { name });
