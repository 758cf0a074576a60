import { act, screen, waitFor, within } from '@testing-library/react';
import { hrefOf } from './navigation/route';
import { makeDay, makeItem, makeStop } from './testing/make-day';
import { announceChange, reopenPhone, showApp, startPhone } from './testing/start-phone';

const region = async (name: string) => within(await screen.findByRole('region', { name }));

describe('pairing', () => {
  const day = makeDay([makeStop(1)]);

  test('shows the Kerbside ID, then the day as soon as the office has entered it', async () => {
    const { server, phone } = await startPhone(day, { paired: false });
    showApp(phone);
    expect(await screen.findByText('K7M2-9QX2')).toBeVisible();
    expect(screen.getByRole('img', { name: 'Your Kerbside ID as a QR code' })).toBeVisible();

    server.pairAll();
    expect(await screen.findByRole('heading', { name: 'Van 1' })).toBeVisible();
  });

  test('a link pairs a new phone at once and leaves the address bar', async () => {
    const { server, phone } = await startPhone(day, { paired: false });
    location.hash = `#/pair/${server.validCode}`;
    showApp(phone);
    expect(await screen.findByRole('heading', { name: 'Van 1' })).toBeVisible();
    expect(location.hash).toBe('#/');
  });

  test('a paired phone is asked first, and a stale link costs it nothing', async () => {
    const { phone } = await startPhone(day);
    location.hash = '#/pair/stale';
    const user = showApp(phone);
    await user.click(await screen.findByRole('button', { name: 'Use the link' }));
    expect(await screen.findByText('The link has expired.')).toBeVisible();

    await user.click(screen.getByRole('button', { name: 'Back to my stops' }));
    expect(await screen.findByText('1 Mill Lane')).toBeVisible();
  });
});

describe('the day', () => {
  test("shows the office's further fields under its labels, and offers its preset notes", async () => {
    // A server that is newer than the app may send a field that the app does not know.
    const stop = makeStop(1, { details: { door: '4711', weight: '12.5', colour: 'Red' } });
    const day = {
      ...makeDay([stop]),
      labels: { Delivery: { door: 'Door code' }, Collection: {} },
      preset_notes: { Delivery: ['In the shed', 'Dog'], Collection: [] },
    };
    location.hash = hrefOf({ screen: 'stop', id: stop.id });
    const user = showApp((await startPhone(day)).phone);
    expect(await screen.findByRole('region', { name: 'Details' })).toHaveTextContent(
      /Door code4711Weight12.5 kg$/,
    );

    location.hash = hrefOf({ screen: 'fail', id: stop.id });
    await user.click(await screen.findByText('In the shed'));
    await user.click(screen.getByText('Dog'));
    expect(screen.getByLabelText('Note (optional)')).toHaveValue('In the shed\nDog');
  });

  test('puts the stop being headed to first and the done ones apart', async () => {
    const stops = [
      makeStop(1, { status: 'completed' }),
      makeStop(2),
      makeStop(3, { status: 'head_to_delivery' }),
    ];
    showApp((await startPhone(makeDay(stops))).phone);
    expect((await region('Next stop')).getByText('3 Mill Lane')).toBeVisible();
    expect((await region('Later')).getByRole('link')).toHaveTextContent('2 Mill Lane');
    expect((await region('Done')).getByRole('link')).toHaveTextContent('1 Mill Lane');
  });

  test('has Navigate, Call and the cash due on the next stop, and its items a tap away', async () => {
    const stop = makeStop(1, {
      location: { lat: 47.14, lng: 9.52 },
      phone_number: '+41 44 555 01 23',
      payment_amount: '1204.5',
      items: [makeItem(1, { sku: 'TEA-1', description: 'Green tea', quantity: '2' })],
    });
    const user = showApp((await startPhone(makeDay([stop]))).phone);
    expect(screen.getByRole('link', { name: 'Navigate' }).getAttribute('href')).toContain('=47.14%2C9.52');
    expect(screen.getByRole('link', { name: 'Call' })).toHaveAttribute('href', 'tel:+41445550123');
    expect(screen.getByText('CHF 1,204.50')).toBeVisible();

    await user.click(screen.getByRole('link', { name: 'Details and 1 item' }));
    expect((await region('Items')).getByRole('listitem')).toHaveTextContent('Green teaTEA-1× 2');
  });

  test('says so when the office takes away the stop that is open', async () => {
    const { server, phone } = await startPhone(makeDay([makeStop(1)]));
    location.hash = '#/stop/job-1';
    showApp(phone);
    await act(phone.sync);
    server.day = makeDay([]);
    announceChange();
    expect(await screen.findByText('This stop is no longer on your list')).toBeVisible();
  });
});

describe('an outcome', () => {
  const day = makeDay([makeStop(1), makeStop(2)]);

  test('a failure needs a reason, works offline and is counted until it is sent', async () => {
    const { server, phone } = await startPhone(day);
    server.faults.all = 'unreachable';
    const user = showApp(phone);
    await user.click(screen.getByRole('button', { name: 'Head to this stop' }));
    await user.click(await screen.findByRole('link', { name: 'Could not deliver' }));
    await user.click(await screen.findByRole('button', { name: 'Mark as failed' }));
    expect(screen.getByRole('alert')).toHaveTextContent('Choose a reason.');

    await user.click(screen.getByRole('radio', { name: 'No access' }));
    await user.click(screen.getByRole('button', { name: 'Mark as failed' }));
    expect((await region('Done')).getByRole('link')).toHaveTextContent('No access');
    expect(screen.getByRole('status', { name: 'Sending' })).toHaveTextContent('2 unsent');

    server.faults = {};
    window.dispatchEvent(new Event('online'));
    expect(await screen.findByText('All sent')).toBeVisible();
    expect(server.received[1]).toMatchObject({ kind: 'fail', payload: { reason: 'No access' } });
  });

  test('a half-filled form is still there after a reload', async () => {
    const { phone } = await startPhone(day);
    location.hash = '#/fail/job-1';
    await showApp(phone).click(await screen.findByRole('radio', { name: 'Wrong address' }));

    showApp(await reopenPhone());
    expect(await screen.findByRole('radio', { name: 'Wrong address' })).toBeChecked();
  });

  test('can still be confirmed when the job is reassigned meanwhile, and the driver is told', async () => {
    const { server, phone } = await startPhone(day);
    location.hash = '#/fail/job-1';
    const user = showApp(phone);
    await user.click(await screen.findByRole('radio', { name: 'Nobody there' }));
    server.day = makeDay([]);
    server.flag = 'reassigned';
    announceChange();
    expect(await screen.findByRole('alert')).toHaveTextContent(
      'The office has just moved or closed this job',
    );

    await user.click(screen.getByRole('button', { name: 'Mark as failed' }));
    expect(await screen.findByText(/DO-1 was no longer yours/)).toBeVisible();
  });

  test('a full phone says so and keeps the form', async () => {
    const { phone } = await startPhone(day);
    location.hash = '#/fail/job-1';
    const user = showApp(phone);
    await user.click(await screen.findByRole('radio', { name: 'Nobody there' }));
    jest.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await user.click(screen.getByRole('button', { name: 'Mark as failed' }));
    expect(await screen.findByRole('alert')).toHaveTextContent('the phone may be full');
    expect(screen.getByRole('radio', { name: 'Nobody there' })).toBeChecked();
  });

  test('a delivery needs a signature or a photo', async () => {
    // jsdom has no canvas; the browser journey signs for real.
    const context = { clearRect() {}, fillRect() {} } as unknown as CanvasRenderingContext2D;
    jest.spyOn(HTMLCanvasElement.prototype, 'getContext').mockImplementation((() => context) as () => never);
    const { phone } = await startPhone(day);
    location.hash = '#/complete/job-1';
    await showApp(phone).click(await screen.findByRole('button', { name: 'Confirm delivery' }));
    expect(screen.getByRole('alert')).toHaveTextContent('Add a signature or a photo.');
  });

  test('cannot be confirmed while any photo is still being prepared', async () => {
    const { phone } = await startPhone(day);
    location.hash = '#/fail/job-1';
    const user = showApp(phone);
    const createImageBitmap = jest.fn().mockRejectedValue(new Error('Cannot decode'));
    Object.assign(globalThis, {
      createImageBitmap: createImageBitmap.mockReturnValueOnce(new Promise(() => {})),
    });

    const camera = await screen.findByLabelText('Take photo');
    await user.upload(camera, new File(['slow'], 'first.jpg', { type: 'image/jpeg' }));
    await user.upload(camera, new File(['text'], 'second.jpg', { type: 'image/jpeg' }));
    await screen.findByText(/not a picture/);
    expect(screen.getByRole('button', { name: 'Mark as failed' })).toBeDisabled();
  });

  test('a camera that gives nothing, and a file that is no picture, each get an explanation', async () => {
    const { phone } = await startPhone(day);
    location.hash = '#/fail/job-1';
    const user = showApp(phone);
    const camera = await screen.findByLabelText('Take photo');
    act(() => void camera.dispatchEvent(new Event('cancel')));
    expect(screen.getByText(/If the camera did not open/)).toBeVisible();

    Object.assign(globalThis, { createImageBitmap: () => Promise.reject(new Error('Cannot decode')) });
    await user.upload(camera, new File(['text'], 'photo.jpg', { type: 'image/jpeg' }));
    expect(await screen.findByRole('alert')).toHaveTextContent('not a picture');
  });
});

describe('position', () => {
  const coords = { latitude: 47.1, longitude: 9.5, accuracy: 8, heading: Number.NaN, speed: 10 };

  test('is reported in kilometres an hour, and no longer followed once the stops are done', async () => {
    const { server, phone } = await startPhone(makeDay([makeStop(1)]));
    const clearWatch = jest.spyOn(navigator.geolocation, 'clearWatch');
    jest.spyOn(navigator.geolocation, 'watchPosition').mockImplementation((onFix) => {
      onFix({ coords } as GeolocationPosition);
      return 7;
    });
    showApp(phone);
    await waitFor(() =>
      expect(server.received[0]?.payload).toMatchObject({ lat: 47.1, speed: 36, heading: null }),
    );

    await act(() => phone.record({ kind: 'complete', job_id: 'job-1', payload: {} }));
    expect(clearWatch).toHaveBeenCalledWith(7);
  });

  test('when refused is explained, and the stop can still be worked', async () => {
    const { phone } = await startPhone(makeDay([makeStop(1)]));
    jest.spyOn(navigator.geolocation, 'watchPosition').mockImplementation((_onFix, onError) => {
      onError?.({ code: 1, PERMISSION_DENIED: 1 } as GeolocationPositionError);
      return 7;
    });
    const user = showApp(phone);
    expect(await screen.findByText(/Location is blocked/)).toBeVisible();
    await user.click(screen.getByRole('button', { name: 'Head to this stop' }));
    expect(await screen.findByRole('link', { name: 'Complete delivery' })).toBeVisible();
  });
});
