import type { ServiceName } from '@kerbside/domain/connectors/connector';
import { quickbooks } from '../quickbooks/quickbooks';
import { shopify } from '../shopify/shopify';
import { woocommerce } from '../woocommerce/woocommerce';
import type { Adapter } from './adapter';

export const ADAPTERS: Record<ServiceName, Adapter> = { quickbooks, shopify, woocommerce };
