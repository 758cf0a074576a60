import { sql } from 'kysely';
import { attachCard } from '../../rate-cards/attach-card';
import { repriceStep } from '../../rate-cards/reprice-tasks';
import { cardKind, lookupTableKind, modifierKind } from '../../rate-cards/rule-kinds';
import { type RuleChange, saveRule } from '../../rate-cards/save-rule';
import { CLIENTS } from '../made-up/clients';
import type { DemoStep } from './demo-step';

const BY_WEIGHT = { variable: 'weight', unit: 'kg', divisor: null } as const;

/** A card of another kind for each client, and one that is attached by hand. */
export const addRateCards: DemoStep = ({ at, now, owner }) =>
  at(now, async (tx) => {
    const groups = await tx.db.selectFrom('groups').select(['id', 'name']).execute();
    const geofences = await tx.db.selectFrom('geofences').select('id').where('name', '!=', 'Depot').execute();
    const [grocer = [], nursery = [], stationer = []] = CLIENTS.map((client) =>
      groups.flatMap(({ id, name }) => (name === client.name ? id : [])),
    );
    const table = (fields: RuleChange<'lookup_tables'>) => saveRule(tx, owner, lookupTableKind, null, fields);
    const modifier = (fields: RuleChange<'price_modifiers'>) =>
      saveRule(tx, owner, modifierKind, null, fields);
    const card = (fields: RuleChange<'rate_cards'>) => saveRule(tx, owner, cardKind, null, fields);

    const zones = Object.entries({ NE: 1, NW: 1, SE: 1.1, SW: 1.25 }).map(([key, value]) => ({ key, value }));
    const zone = await modifier({
      name: 'Zone',
      calculation: 'multiplier',
      lookup_table_id: await table({ name: 'City quarters', values: zones, other_value: 1.5 }),
    });
    const lowEmission = await modifier({
      name: 'Low-emission charge',
      lookup_table_id: await table({
        name: 'Charging areas',
        based_on: 'geofences',
        values: geofences.map(({ id }) => ({ key: id, value: 1.2 })),
        other_value: 0,
      }),
    });
    const fuel = await modifier({ name: 'Fuel surcharge', calculation: 'percentage', value: 7.5 });
    const heavy = await modifier({
      name: 'Heavy goods',
      granularity: 'per_unit',
      value: 0.2,
      measure: { ...BY_WEIGHT, step: 1 },
      range: { min: 20, max: null },
    });
    const account = await modifier({ name: 'Account fee', granularity: 'per_period', value: 25 });

    await card({
      name: 'Groceries by zone',
      base_price: 6.5,
      failed_percent: 50,
      cod: { percent: 1.5, minimum: 1 },
      modifier_ids: [zone, heavy, fuel],
      group_ids: grocer,
    });
    // It stops short of the heaviest orders, so that a few jobs show why they have no price.
    const bands = [
      { min: 0, max: 5, price: 6 },
      { min: 5, max: 20, price: 9.5 },
      { min: 20, max: 40, price: 14 },
    ];
    await card({
      name: 'Plants by weight',
      scale: { ...BY_WEIGHT, step: null, method: 'flat', ranges: bands },
      modifier_ids: [lowEmission],
      group_ids: nursery,
    });
    const counts = [
      { min: 0, max: 100, price: 3.2 },
      { min: 100, max: null, price: 2.9 },
    ];
    await card({
      name: 'Stationery by the month',
      calculation: 'per_period',
      scale: {
        variable: 'job_count',
        unit: 'jobs',
        divisor: null,
        step: null,
        method: 'graduated',
        ranges: counts,
      },
      modifier_ids: [fuel, account],
      group_ids: stationer,
    });

    const byDistance = await card({
      name: 'Collections by distance',
      base_price: 4,
      scale: {
        variable: 'distance',
        unit: owner.organisation.distanceUnit,
        divisor: null,
        step: 1,
        method: 'graduated',
        ranges: [{ min: 0, max: null, price: 0.8 }],
      },
      modifier_ids: [fuel],
    });
    const collections = await tx.db
      .selectFrom('jobs')
      .select('id')
      .where(sql<boolean>`type = 'Collection' and group_id = any(${grocer}::uuid[])`)
      .execute();
    await attachCard(
      tx,
      owner,
      collections.map(({ id }) => id),
      byDistance,
    );

    // Now, and not in the background, so that the first screen is complete.
    let after = await repriceStep(tx, null);
    while (after) after = await repriceStep(tx, after);
    await tx.db.deleteFrom('repricings').execute();
  });
