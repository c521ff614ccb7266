import type { SliceState } from '../generated/records';
import { coverageOf, disagreement, eventModel, pendingHotspot, slice } from './event-models';

const [cart, checkout, delivery] = [{ chapter: 'Cart' }, { chapter: 'Checkout' }, { chapter: 'Delivery' }];

/** Fifteen slices, with every pattern, every role and both kinds of hotspot. */
export const shopModel = eventModel([
  slice(
    'Add item',
    'command',
    {
      trigger: ['Product page'],
      command: ['AddItem'],
      handler: ['CartService'],
      aggregate: ['Cart'],
      emits: ['CartCreated', 'ItemAdded'],
    },
    cart,
  ),
  slice(
    'Show cart',
    'view',
    {
      trigger: ['Cart page'],
      consumes: ['ItemAdded', 'ItemRemoved', 'CartCreated'],
      projection: ['CartProjection'],
      readModel: ['CartItems'],
    },
    cart,
  ),
  slice(
    'Remove item',
    'command',
    { trigger: ['Cart page'], command: ['RemoveItem'], aggregate: ['Cart'], emits: ['ItemRemoved'] },
    cart,
  ),
  slice(
    'Place order',
    'command',
    {
      trigger: ['POST /orders'],
      command: ['PlaceOrder'],
      aggregate: ['Order'],
      emits: ['OrderPlaced', 'OrderFlagged'],
      error: ['CartIsEmpty'],
    },
    { ...checkout, hotspots: [disagreement('OrderPlaced', 'OrderFlagged')] },
  ),
  slice(
    'Payments due',
    'view',
    { consumes: ['OrderPlaced', 'PaymentRequested'], readModel: ['PaymentsDue'] },
    checkout,
  ),
  slice(
    'Request payment',
    'automation',
    {
      handler: ['PaymentRequester'],
      readModel: ['PaymentsDue'],
      command: ['RequestPayment'],
      emits: ['PaymentRequested'],
    },
    checkout,
  ),
  slice(
    'Record payment',
    'translation',
    {
      externalSystem: ['Payment provider'],
      consumes: ['ChargeSucceeded'],
      command: ['RecordPayment'],
      emits: ['OrderPaid'],
    },
    checkout,
  ),
  slice(
    'Send the receipt to the customer who paid',
    'automation',
    {
      consumes: ['OrderPaid'],
      handler: ['ReceiptSender'],
      command: ['SendReceiptWithItemisedTaxesAndDiscountsByEmail'],
      emits: ['ReceiptSent'],
    },
    checkout,
  ),
  slice(
    'Order status',
    'view',
    {
      trigger: ['My orders'],
      consumes: ['OrderPlaced', 'OrderPaid', 'ParcelShipped', 'OrderCancelled'],
      readModel: ['OrderStatus'],
    },
    checkout,
  ),
  slice(
    'Cancel order',
    'command',
    { trigger: ['My orders', 'Support desk'], command: ['CancelOrder'], emits: ['OrderCancelled'] },
    { ...checkout, hotspots: [pendingHotspot('Refuses a shipped order')] },
  ),
  slice(
    'Picking list',
    'view',
    { trigger: ['Warehouse screen'], consumes: ['OrderPaid', 'OrderCancelled'], readModel: ['PickingList'] },
    delivery,
  ),
  slice(
    'Ship parcel',
    'command',
    { trigger: ['Warehouse screen'], command: ['ShipParcel'], aggregate: ['Parcel'], emits: ['ParcelShipped'] },
    delivery,
  ),
  slice(
    'Track parcel',
    'translation',
    {
      externalSystem: ['Carrier'],
      handler: ['CarrierWebhook'],
      command: ['ConfirmDelivery'],
      emits: ['ParcelDelivered'],
    },
    delivery,
  ),
  slice(
    'Sales report',
    'view',
    {
      trigger: ['GET /reports/sales'],
      consumes: ['OrderPaid', 'ParcelDelivered'],
      readModel: ['DailySales', 'SalesByRegion'],
    },
    delivery,
  ),
  slice('Return item', undefined),
]);

const STATES: Record<string, SliceState> = {
  'Remove item': 'notRun',
  'Payments due': 'passedOnRetry',
  'Request payment': 'failed',
  'Record payment': 'unspecified',
  'Order status': 'running',
  'Return item': 'unspecified',
};

export const shopCoverage = coverageOf(shopModel, ({ name }) => STATES[name] ?? 'passed');
