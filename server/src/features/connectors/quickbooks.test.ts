import { booksFault, startQuickBooksStandIn } from '@kerbside/tooling/quickbooks-stand-in';
import { describe, expect, it } from 'vitest';
import { useConnectors } from './testing/use-connectors';

const { server, standIn, connect, giveConsent } = useConnectors(
  startQuickBooksStandIn,
  ({ settings }) => settings,
);
const QUICKBOOKS = { service: 'quickbooks' };

async function setUp() {
  const [organisation, company] = [await server.newOrganisation(), standIn.addCompany()];
  const connection = await connect(organisation, QUICKBOOKS);
  async function tell(id: string, options?: { isLegacy: boolean }) {
    expect(await company.tell(server.url, id, options)).toBe(200);
    return connection.record(`INV-${id}`);
  }
  return { ...connection, organisation, company, tell };
}

describe('connecting', () => {
  it('takes one company, whose tokens must be its own', async () => {
    const { api, view, company } = await setUp();
    expect(await view()).toMatchObject({
      name: 'Example Wholesale',
      account: company.realmId,
      status: 'working',
    });
    const finish = async (query: string, as = api) =>
      (await as.post('/connections/consent', { data: { query } })).body.message;

    const second = standIn.addCompany();
    expect(await finish(await giveConsent(api, QUICKBOOKS))).toContain(
      'Example Wholesale is connected already',
    );
    expect(
      await finish((await giveConsent(api, QUICKBOOKS)).replace(/code=[^&]+/, 'error=access_denied')),
    ).toContain('not granted');
    const { api: other } = await server.newOrganisation();
    await finish((await giveConsent(other, QUICKBOOKS)).replace(second.realmId, company.realmId), other);
    expect((await other.get('/connectors')).body.data.connections).toEqual([]);
  });

  it('rotates its tokens once, however many events come together, and revokes the latest on uninstalling', async () => {
    const { api, id, company, settle, countJobs } = await setUp();
    for (const [day, ids] of [['1', '2', '3'], ['4']].entries()) {
      server.passSeconds(24 * 3600);
      await Promise.all(ids.map((invoice) => company.tell(server.url, company.addInvoice(invoice).Id)));
      await settle();
      expect(company.tokens.refreshes).toBe(day + 1);
    }
    expect((await api.delete(`/connections/${id}`)).body.data.problem).toBeNull();
    expect([company.tokens.refresh, await countJobs()]).toEqual(['', 4]);
  });

  it('believes a visit to the disconnect page only when the tokens are dead, and catches up on reconnecting', async () => {
    const { company, view, settle, organisation } = await setUp();
    async function visit() {
      const url = `${server.url}/api/v2/callbacks/quickbooks/disconnect?realmId=${company.realmId}`;
      expect((await fetch(url, { redirect: 'manual' })).headers.get('location')).toBe(
        '/#/quickbooks/disconnect-page',
      );
      await settle();
      return (await view()).status;
    }
    expect(await visit()).toBe('working');
    company.tokens.revoke();
    expect(await visit()).toBe('expired');

    // More than a page, of which only the last is new since the installation.
    const old = {
      MetaData: { CreateTime: '2020-01-01T00:00:00-08:00', LastUpdatedTime: new Date().toISOString() },
    };
    for (let id = 1; id <= 100; id += 1) company.addInvoice(String(id), old);
    company.addInvoice('101');
    server.passSeconds(40 * 24 * 3600);
    const { records } = await connect(organisation, QUICKBOOKS);
    expect(await records()).toMatchObject([{ number: 'INV-101', state: 'done' }]);
  });
});

describe('their invoices', () => {
  it('become jobs if they have a delivery address, from signed events in either format', async () => {
    const { company, tell, job, records, configure } = await setUp();
    const neighbour = await setUp();
    company.addInvoice('1', { ShipDate: '2031-05-06', CustomerMemo: { value: 'Loading bay' } });
    expect(await company.tell(server.url, '1', { verifier: 'another token' })).toBe(401);
    expect(await records()).toEqual([]);
    await tell('1');
    expect(await job('INV-1')).toMatchObject({
      ...{
        do_number: 'INV-1',
        date: '2031-05-06',
        deliver_to_collect_from: 'Example Bakery',
        instructions: 'Loading bay',
      },
      address: '1 Test Street, Testville, TE1 1ST',
      items: [{ description: 'Flour, 16 kg', quantity: 3 }],
    });
    company.save('Invoice', { ShipDate: '2031-05-07' }, '1');
    await tell('1', { isLegacy: true });
    expect((await job('INV-1')).date).toBe('2031-05-07');

    company.addInvoice('2', { ShipAddr: undefined });
    expect(await tell('2')).toMatchObject({
      state: 'skipped',
      reason: 'It has no delivery address.',
      job: null,
    });
    await configure({ takes_orders: false });
    expect(await tell(company.addInvoice('3').Id)).toMatchObject({ state: 'skipped', job: null });
    expect(await neighbour.records()).toEqual([]);
  });

  it('leave their jobs as they are when they are voided and deleted', async () => {
    const { company, tell, job } = await setUp();
    await tell(company.addInvoice('1').Id);
    const before = await job('INV-1');
    company.save('Invoice', { TotalAmt: 0, PrivateNote: 'Voided', Line: [] }, '1');
    expect((await tell('1'))?.reason).toContain('It was voided');
    company.rows.Invoice.delete('1');
    expect((await tell('1'))?.reason).toContain('It was deleted');
    expect(await job('INV-1')).toEqual(before);
  });

  it('wait a minute after a 429, and are not lost to a fault inside a 200', async () => {
    const { company, tell, after, countJobs, view } = await setUp();
    company.mishaps.arrange(/invoice/, { status: 429 });
    await tell(company.addInvoice('1').Id);
    expect(await countJobs()).toBe(0);
    company.mishaps.arrange(/invoice/, booksFault('6190', 'Your subscription has ended'));
    await after(61);
    expect(await view()).toMatchObject({
      status: 'failing',
      problem: expect.stringContaining('subscription has ended'),
    });
    await after(31);
    expect([await countJobs(), await view()]).toMatchObject([1, { status: 'working', problem: null }]);
  });
});
